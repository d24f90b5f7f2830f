<!-- Characters, zones, exits or any other list of tables. -->
<script lang="ts">
  import { untrack } from "svelte";
  import type { Amendment, Control } from "../../engine/calls";
  import IconButton from "../../parts/IconButton.svelte";
  import type { Scenario } from "../../state/scenario.svelte";
  import { settings } from "../../state/settings.svelte";
  import Controls from "./Controls.svelte";

  const {
    control,
    scenario,
    isAtTheTop = false,
  }: { control: Control; scenario: Scenario; isAtTheTop?: boolean } = $props();
  const list = $derived(control.input.kind === "list" ? control.input : undefined);
  /** A longer list starts with its items folded, but for those that are added. */
  const MOST_UNFOLDED = 5;
  const isUnfolded: Record<string, boolean> = $state({});
  const foldedAtFirst = untrack(() =>
    isAtTheTop && list && list.items.length > MOST_UNFOLDED ? list.items.length : 0,
  );
  const DOUBLE_TAP_MS = 500;
  let changedAt = 0;
  let adder: HTMLButtonElement | undefined = $state();

  /** A second tap would hit whatever has taken the item's place. */
  async function change(amendment: Amendment): Promise<void> {
    if (amendment.kind === "remove" && Date.now() - changedAt < DOUBLE_TAP_MS) return;
    const count = list?.items.length ?? 0;
    changedAt = Infinity;
    await scenario.amend(amendment);
    changedAt = Date.now();
    if (amendment.kind === "add") isUnfolded[count] = true;
    adder?.focus({ preventScroll: true });
  }

  /** The button that unfolded it is gone. */
  function takeLostFocus(box: HTMLElement, index: number): void {
    if (untrack(() => isUnfolded[index]) && document.activeElement === document.body)
      box.focus({ preventScroll: true });
  }

  function hasProblem(path: string[]): boolean {
    return (
      scenario.outline.value?.problems.some(
        (problem) => problem.isError && path.every((step, index) => problem.path[index] === step),
      ) ?? false
    );
  }

  function digest(controls: Control[]): string {
    const numbers = controls.flatMap(({ label, input, isBasic }) =>
      isBasic && input.kind === "whole" && input.value ? [`${label.toLowerCase()} ${input.value}`] : [],
    );
    return numbers.join(", ");
  }
</script>

{#if list}
  {#if isAtTheTop && list.items.length === 0}<p class="aside">{control.hint}</p>{/if}
  {#each list.items as item, index (index)}
    {#if index < foldedAtFirst && !isUnfolded[index] && !hasProblem(item.path)}
      <button class="card folded" aria-expanded="false" onclick={() => (isUnfolded[index] = true)}>
        {item.title}<span class="aside">{digest(item.controls)}</span>
      </button>
    {:else}
      <fieldset
        class={isAtTheTop ? "card" : "inset"}
        onfocusin={() => (isUnfolded[index] = true)}
        tabindex="-1"
        {@attach (box) => takeLostFocus(box, index)}
      >
        <legend class="unseen">{isAtTheTop ? item.title : `${list.one}: ${item.title}`}</legend>
        <div class="corner">
          <IconButton
            shape="remove"
            label={settings.words.remove(item.title)}
            onclick={() => change({ kind: "remove", path: item.path })}
          />
        </div>
        {#key list.items.length > index + 1 && list.items.length}
          <Controls controls={item.controls} {scenario} />
        {/key}
      </fieldset>
    {/if}
  {/each}
  <button
    bind:this={adder}
    class={{ primary: isAtTheTop }}
    disabled={!list.hasRoom}
    onclick={() => change({ kind: "add", path: control.path })}
  >
    + {list.one}
  </button>
{/if}

<style>
  .folded {
    flex-wrap: wrap;
    justify-content: space-between;
    width: 100%;
    margin-bottom: 6px;
    padding-block: 10px;
  }
  .folded span {
    font-weight: 400;
  }
</style>
