<!-- The designer's four questions. Each is asked on request, since it plays many variants. -->
<script lang="ts">
  import { tick, untrack } from "svelte";
  import { call, type Knobs, type Shown, type Study } from "../../engine/calls";
  import Findings from "../../parts/Findings.svelte";
  import NumberStepper from "../../parts/NumberStepper.svelte";
  import Select from "../../parts/Select.svelte";
  import Stepper from "../../parts/Stepper.svelte";
  import Tabs from "../../parts/Tabs.svelte";
  import Working from "../../parts/Working.svelte";
  import { Effort } from "../../state/effort.svelte";
  import type { Scenario } from "../../state/scenario.svelte";
  import { settings } from "../../state/settings.svelte";
  import { followingFile, Task } from "../../state/task.svelte";

  const GAMES = { sweep: 10_000, tune: 20_000, compare: 50_000, sensitivity: 4_000 };

  const { scenario }: { scenario: Scenario } = $props();
  const words = $derived(settings.words.tuning);
  const knobs = followingFile<Knobs>(
    () => scenario.soundFile,
    (file, watch) => call("knobs", { file }, watch),
  );
  const numbers = $derived(knobs.value?.numbers ?? []);
  const metrics = $derived(knobs.value?.metrics ?? []);

  let kind: Study["kind"] = $state("tune");
  const chosen = $state({ key: "", metric: "" });
  const knob = $derived(numbers.find(({ key }) => key === (chosen.key || knobs.value?.suggested)) ?? numbers[0]);
  const metric = $derived(metrics.find(({ value }) => value === chosen.metric) ?? metrics[0]);
  // The range and the target start afresh with another number or figure, and not with each edit.
  const keyNow = $derived(knob?.key);
  const isAChanceNow = $derived(metric?.isPercent);
  let from = $derived(keyNow ? untrack(() => knob?.from ?? 0) : 0);
  let to = $derived(keyNow ? untrack(() => knob?.to ?? 0) : 0);
  let target = $derived(isAChanceNow ? "20" : "1");

  const study: Study | undefined = $derived.by(() => {
    if (kind === "compare") return { kind, original: scenario.saved.original };
    if (kind === "sensitivity") return { kind };
    const dial = knob && { key: knob.key, from, to, isPercent: knob.isPercent };
    if (!dial) return undefined;
    return kind === "sweep"
      ? { kind, dial }
      : { kind, dial, target: target.replace(",", ".").replace("%", "") + (isAChanceNow ? "%" : "") };
  });
  const asked = $derived(JSON.stringify([study, metric?.value, scenario.text, settings.lang]));
  const effort = $derived(new Effort(GAMES[kind]));
  const found = new Task<Shown>();

  $effect(() => {
    void asked;
    return () => found.outdate();
  });
  $effect(() => {
    void kind;
    found.clear();
  });

  let asker: HTMLElement | undefined = $state();

  function ask(): void {
    // On a phone the answer would come below the edge of the screen.
    if (asker && asker.getBoundingClientRect().bottom > innerHeight / 2) {
      void tick().then(() => asker?.scrollIntoView({ behavior: "smooth" }));
    }
    const file = scenario.file;
    if (study && metric)
      void found.run((watch) => call("tuning", { file, metric: metric.value, games: effort.games, study }, watch));
  }

  function askOnMoreGames(): void {
    effort.more();
    ask();
  }
</script>

<section aria-label={words.studies}>
  <Tabs label={words.studies} tabs={words.tabs} bind:current={kind} />
  <div class="card">
    <h2>{words.questions[kind]}</h2>
    <div class="fields">
      {#if knob && (kind === "sweep" || kind === "tune")}
        <div class="whole-line">
          <Select
            label={words.number}
            value={knob.key}
            choices={numbers.map((number) => ({ ...number, value: number.key }))}
            onchange={(value) => (chosen.key = value)}
          />
        </div>
        <NumberStepper
          label={words.from}
          min={knob.min}
          max={knob.max}
          step={knob.isPercent ? 5 : 1}
          unit={knob.isPercent ? "%" : ""}
          bind:value={from}
        />
        <NumberStepper
          label={words.to}
          min={knob.min}
          max={knob.max}
          step={knob.isPercent ? 5 : 1}
          unit={knob.isPercent ? "%" : ""}
          bind:value={to}
        />
        {#if knob.value}<p class="aside">{words.now(knob.value + (knob.isPercent ? "%" : ""))}</p>{/if}
      {/if}
      <div class="whole-line">
        <Select
          label={words.metric}
          value={metric?.value ?? ""}
          choices={metrics}
          onchange={(value) => (chosen.metric = value)}
        />
      </div>
      {#if kind === "tune"}
        <Stepper
          label={words.target}
          value={target}
          min={0}
          max={100}
          step={isAChanceNow ? 5 : 1}
          unit={isAChanceNow ? "%" : ""}
          onchange={(typed) => (target = typed || target)}
        />
      {/if}
    </div>
    <p class="row" bind:this={asker}>
      <button class="primary" disabled={scenario.hasMistakes || !metric || found.isBusy} onclick={ask}>
        {words.ask[kind]}
      </button>
      {#if kind === "compare" && scenario.saved.original !== scenario.text}
        <button onclick={() => scenario.save({ original: scenario.text })}>{words.makeOriginal}</button>
      {/if}
    </p>
    <Working task={found} canStop />
    <Findings
      shown={found.error ? undefined : found.value}
      isStale={found.isStale}
      {scenario}
      moreGames={askOnMoreGames}
    />
  </div>
</section>

<style>
  .whole-line {
    grid-column: 1 / -1;
  }
</style>
