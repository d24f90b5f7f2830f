<!-- One character's action, and on request what each of theirs is worth. -->
<script lang="ts">
  import { call, type Choice, type Declared, type Improvised, type Shown, type Turn } from "../../engine/calls";
  import Findings from "../../parts/Findings.svelte";
  import IconButton from "../../parts/IconButton.svelte";
  import Select from "../../parts/Select.svelte";
  import Stepper from "../../parts/Stepper.svelte";
  import TextInput from "../../parts/TextInput.svelte";
  import Working from "../../parts/Working.svelte";
  import { Effort } from "../../state/effort.svelte";
  import type { Scenario } from "../../state/scenario.svelte";
  import { settings } from "../../state/settings.svelte";
  import { followingFile } from "../../state/task.svelte";

  interface Props {
    scenario: Scenario;
    turn: Turn;
    declared: Declared;
    all: Declared[];
    stats: Choice[];
    onchange: (declared: Declared) => void;
    goEarlier: (() => void) | undefined;
  }
  const { scenario, turn, declared, all, stats, onchange, goEarlier }: Props = $props();
  const id = $props.id();
  const OWN = "own";

  const words = $derived(settings.words.table);
  const choices = $derived([
    { value: "", label: words.byTactic },
    ...turn.actions,
    { value: OWN, label: words.improvise },
  ]);
  const { improvised } = $derived(declared);

  let isWeighing = $state(false);
  const effort = new Effort(4_000);
  // As text, so that choosing this character's action does not weigh them all again.
  const others = $derived(JSON.stringify(all.filter(({ who }) => who !== turn.who)));
  const worth = followingFile<Shown>(
    () => (isWeighing ? scenario.soundFile : undefined),
    (file, watch) =>
      call("worth", { file, who: turn.name, actions: JSON.parse(others) as Declared[], games: effort.games }, watch),
  );

  function choose(action: string): void {
    const own = action === OWN ? { deed: "", stat: stats[0]?.value ?? "", difficulty: "" } : null;
    onchange({ ...declared, action: own ? "" : action, improvised: own });
  }

  function describe(change: Partial<Improvised>): void {
    if (improvised) onchange({ ...declared, improvised: { ...improvised, ...change } });
  }
</script>

<div class="turn">
  <div class="row end">
    <div class="grow">
      <Select label={turn.name} value={improvised ? OWN : declared.action} {choices} onchange={choose} />
    </div>
    <IconButton shape="up" label={words.earlier(turn.name)} disabled={!goEarlier} onclick={() => goEarlier?.()} />
  </div>
  {#if improvised}
    <div class="inset">
      <div class="field">
        <label for={id}>{words.deed}</label>
        <TextInput {id} value={improvised.deed} commit={(deed) => describe({ deed })} />
      </div>
      <div class="fields">
        <Select label={words.stat} value={improvised.stat} choices={stats} onchange={(stat) => describe({ stat })} />
        <Stepper
          label={settings.words.difficulty}
          value={improvised.difficulty}
          min={1}
          max={30}
          start={12}
          onchange={(difficulty) => describe({ difficulty })}
        />
      </div>
    </div>
  {/if}
  <details bind:open={isWeighing}>
    <summary class="aside">{words.worth}<span class="unseen">: {turn.name}</span></summary>
    {#if isWeighing}
      <Working task={worth} />
      <Findings shown={worth.value} isStale={worth.isStale} moreGames={effort.more} />
    {/if}
  </details>
</div>

<style>
  .turn {
    margin-bottom: 8px;
  }
  .turn > .row {
    flex-wrap: nowrap;
  }
  .turn > .row :global(label) {
    color: var(--ink);
    font-size: 1rem;
    font-weight: 650;
  }
  .inset {
    display: grid;
    gap: 8px;
    margin-top: 8px;
  }
</style>
