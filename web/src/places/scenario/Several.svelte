<script lang="ts">
  import type { Choice } from "../../engine/calls";

  interface Props {
    label: string;
    values: string[];
    choices: Choice[];
    onchange: (values: string[]) => void;
  }
  const { label, values, choices, onchange }: Props = $props();
  // It runs ahead of the file, so that two quick taps both count.
  let chosen = $derived(values);

  function toggle(value: string): void {
    chosen = chosen.includes(value) ? chosen.filter((other) => other !== value) : [...chosen, value];
    onchange(chosen);
  }
</script>

<fieldset>
  <legend>{label}</legend>
  <div class="row">
    {#each choices as { value, label }, index (index)}
      <label class="check">
        <input type="checkbox" checked={chosen.includes(value)} onchange={() => toggle(value)} />{label}
      </label>
    {/each}
  </div>
</fieldset>

<style>
  div {
    gap: 0 16px;
  }
</style>
