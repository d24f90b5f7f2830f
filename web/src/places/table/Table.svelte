<!-- A live game: declare a round, see it through, record it, and post it. -->
<script lang="ts">
  import { call, explain, type Post, type Table } from "../../engine/calls";
  import Markup from "../../parts/Markup.svelte";
  import NeedsMending from "../../parts/NeedsMending.svelte";
  import Working from "../../parts/Working.svelte";
  import type { OpenRound } from "../../state/library.svelte";
  import { notices } from "../../state/notices.svelte";
  import type { Scenario } from "../../state/scenario.svelte";
  import { settings } from "../../state/settings.svelte";
  import { followingFile } from "../../state/task.svelte";
  import Declarations from "./Declarations.svelte";
  import PostBox from "./PostBox.svelte";
  import Resolution from "./Resolution.svelte";
  import Review from "./Review.svelte";

  const { scenario }: { scenario: Scenario } = $props();
  const words = $derived(settings.words.table);
  const isPlayable = $derived(scenario.outline.value?.isForTheTable);
  const status = followingFile<Table>(
    () => (isPlayable ? scenario.soundFile : undefined),
    (file, watch) => call("table", { file }, watch, scenario.outline.value?.needsPractice ? "long" : "urgent"),
  );
  const table = $derived(status.isStale ? undefined : status.value);

  /** What has been declared holds as long as it is of this round and of these characters. */
  const open: OpenRound | undefined = $derived.by(() => {
    if (!table) return undefined;
    const saved = scenario.saved.openRound?.round === table.round ? scenario.saved.openRound : undefined;
    const kept = saved?.actions.filter(({ who }) => table.turns.some((turn) => turn.who === who)) ?? [];
    const added = table.turns.filter((turn) => !kept.some(({ who }) => who === turn.who));
    const actions = [...kept, ...added.map(({ who }) => ({ who, action: "", improvised: null }))];
    return { round: table.round, replies: [], changes: [], isBegun: false, rollsTheRest: false, ...saved, actions };
  });
  const last = $derived(
    table && scenario.saved.lastRound?.round === table.round - 1 ? scenario.saved.lastRound : undefined,
  );

  function record(round: OpenRound, text: string, post: Post): void {
    scenario.save({ openRound: undefined, lastRound: { ...round, post } });
    scenario.write(text);
    notices.tell(words.recorded(round.round));
    scrollTo(0, 0);
  }

  /** Its actions come back, so that one of them can be put right. */
  async function takeBack(): Promise<void> {
    try {
      const openRound = last && {
        round: last.round,
        actions: last.actions,
        changes: last.changes,
        replies: [],
        isBegun: false,
        rollsTheRest: false,
      };
      scenario.write(await call("undo", { file: scenario.file }));
      scenario.save({ openRound, lastRound: undefined });
    } catch (fault) {
      notices.tell(explain(fault));
    }
  }
</script>

{#if scenario.hasMistakes}
  <NeedsMending />
{:else if isPlayable === false}
  <p class="card">{words.otherGame}</p>
{:else if !table || !open}
  <Working task={status} />
{:else if open.isBegun && !table.isOver}
  <Resolution {scenario} {open} {record} />
{:else}
  <div class="columns">
    <div>
      {#if last}<PostBox title={words.postOfRound(last.round)} post={last.post} />{/if}
      {#if !table.isOver}<Declarations {scenario} {table} {open} />{/if}
      {#if table.roundsPlayed > 0}<Review {scenario} isOver={table.isOver} />{/if}
    </div>
    <div>
      <section class="card">
        <h2>{words.forTheGm}</h2>
        {#each table.status.verdict as sentence, index (index)}<p><strong>{sentence}</strong></p>{/each}
        <Markup html={table.status.lead} />
        {#if table.roundsPlayed > 0}<button onclick={takeBack}>{words.takeBack(table.round - 1)}</button>{/if}
      </section>
      {#if !last}<PostBox title={words.postOfStatus} post={table.post} />{/if}
    </div>
  </div>
{/if}
