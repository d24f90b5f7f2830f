<!-- A round under way: its questions one by one, and then the whole of it, to be recorded. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { call, type Post, type Round } from "../../engine/calls";
  import Markup from "../../parts/Markup.svelte";
  import Working from "../../parts/Working.svelte";
  import type { OpenRound } from "../../state/library.svelte";
  import type { Scenario } from "../../state/scenario.svelte";
  import { settings } from "../../state/settings.svelte";
  import { Task } from "../../state/task.svelte";
  import GmsWord from "./GmsWord.svelte";
  import PostBox from "./PostBox.svelte";
  import Question from "./Question.svelte";

  interface Props {
    scenario: Scenario;
    open: OpenRound;
    record: (round: OpenRound, text: string, post: Post) => void;
  }
  const { scenario, open, record }: Props = $props();
  const words = $derived(settings.words.table);
  const task = new Task<Round>();
  const round = $derived(task.value);

  /** A step that the engine refuses is not kept, so the same question stands. */
  async function step(change: Partial<OpenRound>): Promise<void> {
    const next = { ...open, ...change };
    const ask = {
      file: scenario.file,
      secret: scenario.saved.secret,
      actions: next.actions,
      replies: next.replies,
      changes: next.changes.map(({ setting }) => setting),
      asksForDice: Boolean(settings.chosen.asksForDice) && !next.rollsTheRest,
      asksForChoices: Boolean(settings.chosen.asksForChoices),
    };
    const pace = scenario.outline.value?.needsPractice ? "long" : "urgent";
    if (await task.run((watch) => call("round", ask, watch, pace))) scenario.save({ openRound: next });
  }

  $effect(() => {
    untrack(() => void step({}));
    return () => task.stop();
  });

  function backToActions(): void {
    scenario.save({ openRound: { ...open, replies: [], isBegun: false, rollsTheRest: false } });
  }
</script>

<div class="columns">
  <div>
    <section class="card">
      <h2>{words.round(open.round)}</h2>
      {#if round?.question}
        {const { key, isOfDice } = $derived(round.question)}
        {#key key + open.replies.length}
          <Question
            question={round.question}
            isBusy={task.isBusy}
            reply={(value) => step({ replies: [...open.replies, { key, value, isOfDice }] })}
            rollTheRest={() => step({ rollsTheRest: true })}
          />
        {/key}
      {:else if round?.text}
        <p>{words.notRecordedYet}</p>
        <GmsWord {scenario} text={round.text} changes={open.changes} onchange={(changes) => step({ changes })} />
      {/if}
      <Working {task} />
      <div class="row">
        {#if round?.text}
          {const { text, post } = $derived(round)}
          <button class="primary" disabled={task.isBusy} onclick={() => record(open, text, post)}>
            {words.record}
          </button>
        {/if}
        {#if open.replies.length > 0}
          <button onclick={() => step({ replies: open.replies.slice(0, -1), rollsTheRest: false })}>
            {words.stepBack}
          </button>
        {/if}
        <button onclick={backToActions}>{words.backToActions}</button>
        {#if !round && task.error && open.changes.length > 0}
          <button onclick={() => step({ changes: [] })}>{words.dropChanges}</button>
        {/if}
      </div>
    </section>
    {#if round?.question && !round.question.isOfDice}<PostBox title={words.postOfQuestion} post={round.post} />{/if}
  </div>
  {#if round && (round.shown.lead.includes("<p") || round.shown.warnings.length > 0)}
    <section class="card">
      <h2>{words.forTheGm}</h2>
      {#each round.shown.warnings as warning, index (index)}<p class="warning">{warning}</p>{/each}
      <Markup html={round.shown.lead} isStale={task.isBusy} />
      {#each round.shown.verdict as sentence, index (index)}<p><strong>{sentence}</strong></p>{/each}
    </section>
  {/if}
</div>
