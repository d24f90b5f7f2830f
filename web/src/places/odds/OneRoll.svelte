<script lang="ts">
  import { untrack } from "svelte";
  import { call, type Catalogue, type OneRoll, type ScenarioFile } from "../../engine/calls";
  import Markup from "../../parts/Markup.svelte";
  import NumberStepper from "../../parts/NumberStepper.svelte";
  import Select from "../../parts/Select.svelte";
  import Tabs from "../../parts/Tabs.svelte";
  import { settings } from "../../state/settings.svelte";
  import { following } from "../../state/task.svelte";

  const {
    catalogue,
    file,
    firstKind,
  }: { catalogue: Catalogue; file: ScenarioFile | undefined; firstKind: OneRoll["kind"] } = $props();
  const words = $derived(settings.words.odds);
  const roll = $state({
    kind: untrack(() => firstKind),
    bonus: 1,
    difficulty: 12,
    against: 0,
    pressure: 2,
    position: "steady",
    die: "d8",
    advantage: 0,
    hindrance: false,
    step: false,
  });
  const odds = following((watch) => call("odds", { file: file ?? null, roll: { ...roll } }, watch));
</script>

<section aria-label={words.oneRoll}>
  <Tabs label={words.oneRoll} tabs={words.rolls} bind:current={roll.kind} />
  <div class="card">
    <div class="fields">
      {#if roll.kind === "move"}
        <Select label={words.die} value={roll.die} choices={catalogue.dice} onchange={(die) => (roll.die = die)} />
        <NumberStepper label={words.advantages} min={0} max={5} bind:value={roll.advantage} />
        <label class="check wide"><input type="checkbox" bind:checked={roll.hindrance} />{words.hindrance}</label>
        <label class="check wide"><input type="checkbox" bind:checked={roll.step} />{words.step}</label>
      {:else}
        <NumberStepper label={words.bonus} min={-20} max={20} bind:value={roll.bonus} />
      {/if}
      {#if roll.kind === "check"}
        <NumberStepper label={settings.words.difficulty} min={0} max={60} bind:value={roll.difficulty} />
      {:else if roll.kind === "opposed"}
        <NumberStepper label={words.against} min={-20} max={20} bind:value={roll.against} />
      {:else if roll.kind !== "move"}
        <NumberStepper label={settings.words.pressure} min={0} max={5} bind:value={roll.pressure} />
      {/if}
      {#if roll.kind === "defence"}
        <Select
          label={words.position}
          value={roll.position}
          choices={catalogue.positions}
          onchange={(position) => (roll.position = position)}
        />
      {/if}
    </div>
    <div aria-live="polite">
      {#if odds.error}
        <p class="error">{odds.error}</p>
      {:else if odds.value}
        <h2 class={{ stale: odds.isStale }}>{odds.value.title}</h2>
        {#each odds.value.premises as sentence, index (index)}<p class="aside">{sentence}</p>{/each}
        {#each odds.value.warnings as warning, index (index)}<p class="warning">{warning}</p>{/each}
        <Markup html={odds.value.lead} isStale={odds.isStale} />
      {/if}
    </div>
  </div>
</section>

<style>
  h2 {
    margin-top: 20px;
  }
</style>
