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
  import { fitted, hashOf } from "./rounds";

  const { scenario }: { scenario: Scenario } = $props();
  const words = $derived(settings.words.table);
  const isPlayable = $derived(scenario.outline.value?.isForTheTable);
  const status = followingFile<Table>(
    () => (isPlayable ? scenario.soundFile : undefined),
    (file, watch) => call("table", { file }, watch, scenario.outline.value?.needsPractice ? "long" : "urgent"),
  );
  const table = $derived(status.isStale ? undefined : status.value);
  const open = $derived(table && fitted(scenario.saved.rounds?.[table.round], table));
  const isOnRecord = (round: number): boolean =>
    !!table && round < table.round && round >= table.round - table.roundsPlayed;
  const posts = $derived(
    Object.values(scenario.saved.rounds ?? {})
      .flatMap(({ round, recorded }) => (recorded && isOnRecord(round) ? [{ round, ...recorded }] : []))
      .reverse(),
  );
  const last = $derived(table && posts[0]?.round === table.round - 1 ? posts[0] : undefined);

  function record(round: OpenRound, text: string, post: Post): void {
    scenario.keepRound({ ...round, isBegun: false, recorded: { post, hash: hashOf(text) } });
    scenario.write(text);
    notices.tell(words.recorded(round.round));
    scrollTo(0, 0);
  }

  async function takeBack(): Promise<void> {
    try {
      scenario.write(await call("undo", { file: scenario.file }));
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
      {#if last}
        <PostBox
          title={words.postOfRound(last.round)}
          post={last.post}
          warning={last.hash === hashOf(scenario.text) ? "" : words.editedSince}
        />
      {/if}
      {#if !table.isOver}<Declarations {scenario} {table} {open} />{/if}
      {#if table.roundsPlayed > 0}<Review {scenario} isOver={table.isOver} />{/if}
    </div>
    <div>
      <section class="card">
        <h2>{words.forTheGm}</h2>
        {#each table.status.verdict as sentence, index (index)}<p><strong>{sentence}</strong></p>{/each}
        <Markup html={table.status.lead} />
        {#each table.status.premises as sentence, index (index)}<p class="aside">{sentence}</p>{/each}
        {#if table.roundsPlayed > 0}<button onclick={takeBack}>{words.takeBack(table.round - 1)}</button>{/if}
      </section>
      <PostBox title={words.postOfStatus} post={table.post} />
      {#if posts.some((post) => post !== last)}
        <details>
          <summary>{words.earlierPosts}</summary>
          {#each posts.filter((post) => post !== last) as { round, post } (round)}
            <PostBox title={words.postOfRound(round)} {post} />
          {/each}
        </details>
      {/if}
    </div>
  </div>
{/if}
