<!-- A round under way: its questions one by one, and then the whole of it, to be recorded. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { call, type Post, type Round } from "../../engine/calls";
  import IconButton from "../../parts/IconButton.svelte";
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
      changes: next.changes.map(({ key, value }) => `${key}=${value}`),
      asksForDice: Boolean(settings.chosen.asksForDice) && !next.rollsTheRest,
      asksForChoices: Boolean(settings.chosen.asksForChoices),
    };
    const pace = scenario.outline.value?.needsPractice ? "long" : "urgent";
    const isAStepBack = next.replies.length < open.replies.length || next.changes.length < open.changes.length;
    if (isAStepBack) scenario.keepRound(next);
    if (await task.run((watch) => call("round", ask, watch, pace))) scenario.keepRound(next);
    else if (isAStepBack && task.error) task.value = undefined;
  }

  $effect(() => {
    untrack(() => void step({}));
    return () => task.stop();
  });

  const text = $derived(task.isBusy ? undefined : round?.text);
</script>

{#snippet story({ shown }: Round)}
  <section class="card">
    <h2>{words.forTheGm}</h2>
    {#each shown.warnings as warning, index (index)}<p class="warning">{warning}</p>{/each}
    <Markup html={shown.lead} isStale={task.isBusy} />
    {#each shown.verdict as sentence, index (index)}<p><strong>{sentence}</strong></p>{/each}
  </section>
{/snippet}

{#if round?.text}<p class="warning">{words.notRecordedYet}</p>{/if}
<div class="columns">
  {#if round?.text}{@render story(round)}{/if}
  <div>
    <section class="card">
      <h2>{words.round(open.round)}</h2>
      {#if round?.question}
        {const { key, isOfDice } = $derived(round.question)}
        {#key key + open.replies.length}
          <Question
            question={round.question}
            isBusy={task.isBusy}
            reply={(value, label) => step({ replies: [...open.replies, { key, value, isOfDice, label }] })}
            rollTheRest={() => step({ rollsTheRest: true })}
          />
        {/key}
      {:else if round?.text}
        <GmsWord
          {scenario}
          text={round.text}
          onchange={(change) => step({ changes: [...open.changes.filter(({ key }) => key !== change.key), change] })}
        />
      {/if}
      <Working {task} />
      <div class="row">
        {#if round?.text}
          <button class="primary" disabled={!text} onclick={() => text && record(open, text, round.post)}>
            {words.record}
          </button>
        {/if}
        <button onclick={() => scenario.keepRound({ ...open, isBegun: false })}>{words.backToActions}</button>
      </div>
      <ul class="plain">
        {#each [...open.replies, ...open.changes] as given, index (index)}
          <li class="row">
            <span class="grow aside">{given.label}</span>
            <IconButton
              shape="remove"
              label={settings.words.remove(given.label)}
              onclick={() =>
                step({
                  replies: open.replies.filter((other) => other !== given),
                  changes: open.changes.filter((other) => other !== given),
                  rollsTheRest: false,
                })}
            />
          </li>
        {/each}
      </ul>
    </section>
    {#if round?.question && !round.question.isOfDice}<PostBox title={words.postOfQuestion} post={round.post} />{/if}
  </div>
  {#if round?.question?.latest.length}{@render story(round)}{/if}
</div>
