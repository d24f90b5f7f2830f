<script lang="ts">
  import type { Asked } from "../../engine/calls";
  import { settings } from "../../state/settings.svelte";

  interface Props {
    question: Asked;
    isBusy: boolean;
    reply: (value: string, label: string) => void;
    rollTheRest: () => void;
  }
  const { question, isBusy, reply, rollTheRest }: Props = $props();
  const id = $props.id();
  const words = $derived(settings.words.table);
  const subject = $derived(question.text.split(": ")[0]);
  let dice = $state("");

  /** A phone's keypad has no space or comma, so the faces of small dice may be run together. */
  function give(): void {
    const typed = dice.trim();
    const areRunTogether = question.hasSmallDice && /^\d{3,}$/.test(typed);
    if (typed) reply(areRunTogether ? typed.split("").join() : typed, `${subject}: ${typed}`);
  }
</script>

{#each question.latest as line, index (index)}<p class="aside">{line}</p>{/each}
{#if question.isOfDice}
  <label for={id}><strong>{question.text}</strong></label>
  <div class="row">
    <input
      {id}
      type="text"
      inputmode={question.hasSmallDice || !question.example.includes(" ") ? "numeric" : "text"}
      autocomplete="off"
      placeholder={question.example}
      bind:value={dice}
      onkeydown={(event) => event.key === "Enter" && !isBusy && give()}
      {@attach (input) => input.focus()}
    />
    <button class="primary" disabled={isBusy || !dice.trim()} onclick={give}>{words.give}</button>
  </div>
  <div class="row">
    <button disabled={isBusy} onclick={() => reply("", `${subject}: ${words.rolled}`)}>{words.rollIt}</button>
    <button disabled={isBusy} onclick={rollTheRest}>{words.rollTheRest}</button>
  </div>
{:else}
  <p tabindex="-1" {@attach (text) => text.focus()}><strong>{question.text}</strong></p>
  <div class="answers">
    {#each question.answers as { value, label } (value)}
      <button disabled={isBusy} onclick={() => reply(value, `${subject}: ${label}`)}>
        {label}
        {#if value === question.habit}<span class="badge">{words.habit}</span>{/if}
      </button>
    {/each}
  </div>
{/if}

<style>
  input {
    width: 9em;
  }
  div {
    margin: 8px 0 12px;
  }
  p {
    outline: none;
  }
  .answers {
    display: grid;
    gap: 8px;
  }
  .answers button {
    justify-content: space-between;
    padding-block: 8px;
    font-weight: 400;
  }
</style>
