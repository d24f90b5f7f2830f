<script lang="ts">
  import type { Choice } from "../../engine/calls";
  import { settings } from "../../state/settings.svelte";

  /** A list longer than this begins with only its first few choices, and those that are chosen. */
  const LONG = 12;
  const FIRST_FEW = 3;

  interface Props {
    label: string;
    values: string[];
    choices: Choice[];
    onchange: (values: string[]) => void;
  }
  const { label, values, choices, onchange }: Props = $props();
  // It runs ahead of the file, so that two quick taps both count.
  let chosen = $derived(values);

  let isOpen = $state(false);
  const shown = $derived(
    choices.filter(
      ({ value }, index) => isOpen || choices.length <= LONG || index < FIRST_FEW || chosen.includes(value),
    ),
  );

  function toggle(value: string): void {
    chosen = chosen.includes(value) ? chosen.filter((other) => other !== value) : [...chosen, value];
    onchange(chosen);
  }
</script>

<fieldset>
  <legend>{label}</legend>
  <div class="row">
    {#each shown as { value, label } (value)}
      <label class="check">
        <input type="checkbox" checked={chosen.includes(value)} onchange={() => toggle(value)} />{label}
      </label>
    {/each}
    {#if shown.length < choices.length}
      <button onclick={() => (isOpen = true)}>{settings.words.scenario.more}…</button>
    {/if}
  </div>
</fieldset>

<style>
  div {
    gap: 0 16px;
  }
</style>
