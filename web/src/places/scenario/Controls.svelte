<!-- The keys of one table: those that most people set, and the rest behind a fold. -->
<script lang="ts">
  import { untrack } from "svelte";
  import type { Control } from "../../engine/calls";
  import type { Scenario } from "../../state/scenario.svelte";
  import { settings } from "../../state/settings.svelte";
  import Field from "./Field.svelte";

  const { controls, scenario, more }: { controls: Control[]; scenario: Scenario; more?: string } = $props();
  // Settled once, so that a field does not jump out of the fold as it is being filled in.
  const givenAtFirst = untrack(() =>
    controls.filter((control) => control.isGiven).map((control) => control.path.at(-1)),
  );
  const hasNoBasics = $derived(!controls.some((control) => control.isBasic));
  const leading = $derived(
    controls.filter((control) => hasNoBasics || control.isBasic || givenAtFirst.includes(control.path.at(-1))),
  );
  const rest = $derived(controls.filter((control) => !leading.includes(control)));
  let isOpen = $state(false);
</script>

<div class="fields">
  {#each leading as control (control.path.at(-1))}<Field {control} {scenario} />{/each}
</div>
{#if rest.length > 0}
  <details bind:open={isOpen}>
    <summary class="aside">
      {more ?? settings.words.scenario.more}: {rest
        .slice(0, 4)
        .map((control) => control.label.toLowerCase())
        .join(", ")}{rest.length > 4 ? "…" : ""}
    </summary>
    {#if isOpen}
      <div class="fields explained">
        {#each rest as control (control.path.at(-1))}<Field {control} {scenario} isExplained />{/each}
      </div>
    {/if}
  </details>
{/if}
