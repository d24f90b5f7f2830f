<!-- The rules, each with its meaning and its origin. -->
<script lang="ts">
  import type { Scenario } from "../../state/scenario.svelte";
  import { settings } from "../../state/settings.svelte";
  import Field from "../scenario/Field.svelte";

  const { scenario }: { scenario: Scenario } = $props();
  const words = $derived(settings.words.tuning);
  const isOpen: Record<number, boolean> = $state({});
</script>

<section class="card">
  <h2>{words.rules}</h2>
  <p class="aside">{words.aboutRules}</p>
  {#each scenario.outline.value?.rules ?? [] as group, index (index)}
    <details bind:open={isOpen[index]}>
      <summary>
        {group.title}
        {#if group.controls.some((rule) => rule.isGiven)}<span class="badge changed">{words.changed}</span>{/if}
      </summary>
      {#each isOpen[index] ? group.controls : [] as control (control.path.join())}
        <div class="inset rule">
          <Field {control} {scenario} isExplained />
          <p class="row">
            <span class="badge">{control.origin}</span>
            {#if control.isGiven}
              <button class="link" onclick={() => scenario.amend({ kind: "remove", path: control.path })}>
                {words.reset}
              </button>
            {/if}
          </p>
        </div>
      {/each}
    </details>
  {/each}
  <details>
    <summary>{words.readings}</summary>
    <ul>
      {#each scenario.outline.value?.readings ?? [] as reading, index (index)}<li>{reading}</li>{/each}
    </ul>
  </details>
</section>

<style>
  .rule p {
    margin: 8px 0 0;
  }
  .rule :global(.stepper) {
    max-width: 160px;
  }
  .rule :global(:is(.control > .field > label, legend)) {
    color: var(--ink);
    font-size: 1rem;
  }
  .changed {
    background: var(--accent);
    color: var(--card);
  }
</style>
