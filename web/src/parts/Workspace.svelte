<!-- The places that are about the open scenario, and what they share. -->
<script lang="ts">
  import { untrack } from "svelte";
  import type { Catalogue } from "../engine/calls";
  import Answer from "../places/answer/Answer.svelte";
  import VerdictStrip from "../places/answer/VerdictStrip.svelte";
  import Odds from "../places/odds/Odds.svelte";
  import Editor from "../places/scenario/Editor.svelte";
  import Table from "../places/table/Table.svelte";
  import Tuning from "../places/tuning/Tuning.svelte";
  import { saveScenario } from "../state/files";
  import type { Saved } from "../state/library.svelte";
  import { notices } from "../state/notices.svelte";
  import { route } from "../state/route.svelte";
  import { Scenario } from "../state/scenario.svelte";
  import { settings } from "../state/settings.svelte";
  import { Verdict } from "../state/verdict.svelte";
  import IconButton from "./IconButton.svelte";
  import Share from "./Share.svelte";
  import { MediaQuery } from "svelte/reactivity";

  const { id, saved, catalogue }: { id: string; saved: Saved; catalogue: Catalogue | undefined } = $props();

  const words = $derived(settings.words);
  const isWide = new MediaQuery("width >= 1100px");
  const showsVerdict = $derived(["scenario", "answer", "tuning"].includes(route.place));
  const scenario = untrack(() => new Scenario(id, saved));
  const verdict = new Verdict(scenario, () => showsVerdict);
  let isSharing = $state(false);

  /** Away from the forms, what it has changed may not be in sight. */
  function undo(): void {
    if (scenario.canUndo && route.place !== "scenario") notices.tell(words.undone);
    scenario.undo();
  }

  function undoByKeys(event: KeyboardEvent): void {
    const isInAField = event.target instanceof Element && event.target.matches("input[type=text], textarea");
    if (!(event.ctrlKey || event.metaKey) || isInAField || !["KeyZ", "KeyY"].includes(event.code)) return;
    event.preventDefault();
    if (event.shiftKey || event.code === "KeyY") scenario.redo();
    else undo();
  }
</script>

<svelte:window onkeydown={undoByKeys} />

<div class="row heading">
  <hgroup class="grow">
    <h1>{saved.title}</h1>
    <p class="aside">{scenario.outline.value?.game ?? words.loading}</p>
  </hgroup>
  <div class="row tools">
    <IconButton shape="undo" label={words.undo} disabled={!scenario.canUndo} onclick={undo} />
    <IconButton shape="redo" label={words.redo} disabled={!scenario.canRedo} onclick={() => scenario.redo()} />
    <IconButton
      shape="save"
      label={words.saveFile}
      caption={words.saveFile}
      onclick={() => saveScenario(scenario.file, saved.title)}
    />
    <IconButton shape="link" label={words.share.title} caption={words.share.title} onclick={() => (isSharing = true)} />
  </div>
</div>
{#if isSharing}<Share {scenario} onclose={() => (isSharing = false)} />{/if}
{#if scenario.outline.error}<p class="error" role="alert">{scenario.outline.error}</p>{/if}

{#if route.place === "scenario"}
  <div class="columns">
    <Editor
      {scenario}
      map={isWide.current ? "" : (verdict.answer.value?.map ?? "")}
      isMapStale={verdict.answer.isStale}
    />
    {#if isWide.current}<div class="beside"><Answer {scenario} {verdict} {catalogue} leadsWithMap /></div>{/if}
  </div>
{:else if route.place === "answer"}
  <div class="column"><Answer {scenario} {verdict} {catalogue} /></div>
{:else if route.place === "table"}
  <Table {scenario} />
{:else if route.place === "tuning"}
  <Tuning {scenario} />
{:else}
  <Odds {catalogue} {scenario} />
{/if}
{#if route.place === "tuning" || (route.place === "scenario" && !isWide.current)}
  <VerdictStrip {scenario} {verdict} />
{/if}

<style>
  .heading {
    margin-bottom: 8px;
  }
  hgroup {
    min-width: 140px;
  }
  h1 {
    font-size: clamp(1.05rem, 3vw, 1.45rem);
  }
  hgroup > * {
    margin: 0;
  }
  .tools {
    gap: 0;
  }
  .beside {
    position: sticky;
    top: 8px;
    max-height: calc(100vh - 16px);
    overflow-y: auto;
  }
</style>
