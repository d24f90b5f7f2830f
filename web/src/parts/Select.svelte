<script lang="ts">
  import type { Choice } from "../engine/calls";

  interface Props {
    label: string;
    value: string;
    /** Those with a group stand under its name. */
    choices: (Choice & { group?: string })[];
    hint?: string;
    disabled?: boolean;
    isWrong?: boolean;
    onchange: (value: string) => void;
  }
  const { label, value, choices, hint = "", disabled = false, isWrong = false, onchange }: Props = $props();
  const id = $props.id();
  const groups = $derived([...new Set(choices.map((choice) => choice.group))]);
</script>

{#snippet options(group: string | undefined)}
  {#each choices.filter((choice) => choice.group === group) as choice, index (index)}
    <option value={choice.value}>{choice.label}</option>
  {/each}
{/snippet}

<div class="field wide">
  <label for={id} title={hint}>{label}</label>
  <select
    {id}
    {value}
    {disabled}
    title={hint}
    aria-invalid={isWrong}
    onchange={(event) => onchange(event.currentTarget.value)}
  >
    {#each groups as group (group)}
      {#if group}<optgroup label={group}>{@render options(group)}</optgroup>{:else}{@render options(group)}{/if}
    {/each}
  </select>
</div>
