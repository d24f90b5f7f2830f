<script lang="ts">
  import type { Declared, Table } from "../../engine/calls";
  import type { OpenRound } from "../../state/library.svelte";
  import type { Scenario } from "../../state/scenario.svelte";
  import { settings } from "../../state/settings.svelte";
  import Declaration from "./Declaration.svelte";

  const { scenario, table, open }: { scenario: Scenario; table: Table; open: OpenRound } = $props();
  const words = $derived(settings.words.table);

  function declare(actions: Declared[]): void {
    scenario.keepRound({ ...open, actions });
  }
</script>

<section class="card">
  <h2>{words.round(table.round)}</h2>
  <p class="aside">{words.aboutActions}</p>
  {#each open.actions as declared, index (declared.who)}
    {const turn = $derived(table.turns.find(({ who }) => who === declared.who))}
    {#if turn}
      <Declaration
        {scenario}
        {turn}
        {declared}
        all={open.actions}
        stats={table.stats}
        onchange={(changed) => declare(open.actions.with(index, changed))}
        goEarlier={index > 0
          ? () => declare(open.actions.toSpliced(index, 1).toSpliced(index - 1, 0, declared))
          : undefined}
      />
    {/if}
  {/each}
  <label class="check">
    <input
      type="checkbox"
      checked={settings.chosen.asksForDice}
      onchange={(event) => settings.choose({ asksForDice: event.currentTarget.checked })}
    />
    {words.asksForDice}
  </label>
  <label class="check">
    <input
      type="checkbox"
      checked={settings.chosen.asksForChoices}
      onchange={(event) => settings.choose({ asksForChoices: event.currentTarget.checked })}
    />
    {words.asksForChoices}
  </label>
  <button class="primary" onclick={() => scenario.keepRound({ ...open, isBegun: true, rollsTheRest: false })}>
    {words.play}
  </button>
</section>
