<!-- What the GM changes after the round, such as the effect of an improvised action. -->
<script lang="ts">
  import { call, type Knobs } from "../../engine/calls";
  import IconButton from "../../parts/IconButton.svelte";
  import Select from "../../parts/Select.svelte";
  import Stepper from "../../parts/Stepper.svelte";
  import type { OpenRound } from "../../state/library.svelte";
  import type { Scenario } from "../../state/scenario.svelte";
  import { settings } from "../../state/settings.svelte";
  import { following } from "../../state/task.svelte";

  interface Props {
    scenario: Scenario;
    /** The file as the round would leave it, so that each value starts as it then is. */
    text: string;
    changes: OpenRound["changes"];
    onchange: (changes: OpenRound["changes"]) => void;
  }
  const { scenario, text, changes, onchange }: Props = $props();
  const words = $derived(settings.words.table);
  const knobs = following<Knobs>((watch) => call("knobs", { file: { ...scenario.file, text } }, watch));
  const states = $derived(knobs.value?.states ?? []);
  let key = $state("");
  const knob = $derived(states.find((state) => state.key === key));
  let value = $derived(knob?.value || (knob?.choices[0]?.value ?? ""));

  function add(): void {
    if (!knob) return;
    const label = `${knob.label}: ${knob.choices.find((choice) => choice.value === value)?.label ?? value}`;
    onchange([
      ...changes.filter(({ setting }) => !setting.startsWith(`${key}=`)),
      { setting: `${key}=${value}`, label },
    ]);
    key = "";
  }
</script>

<fieldset class="inset">
  <legend>{words.gmsWord}</legend>
  <ul class="plain">
    {#each changes as { label }, index (index)}
      <li class="row">
        <span class="grow">{label}</span>
        <IconButton
          shape="remove"
          label={settings.words.remove(label)}
          onclick={() => onchange(changes.toSpliced(index, 1))}
        />
      </li>
    {/each}
  </ul>
  <Select
    label={words.whatToChange}
    value={key}
    choices={[{ value: "", label: words.nothing }, ...states.map((state) => ({ ...state, value: state.key }))]}
    onchange={(chosen) => (key = chosen)}
  />
  {#if knob}
    <div class="row end">
      {#if knob.choices.length > 0}
        <Select label={words.newValue} {value} choices={knob.choices} onchange={(chosen) => (value = chosen)} />
      {:else}
        <Stepper
          label={words.newValue}
          {value}
          min={knob.min}
          max={knob.max}
          start={Math.max(knob.min, 0)}
          onchange={(typed) => (value = typed)}
        />
      {/if}
      <button disabled={!value} onclick={add}>{settings.words.apply}</button>
    </div>
  {/if}
</fieldset>

<style>
  fieldset {
    margin-bottom: 12px;
  }
  .end {
    margin-top: 8px;
  }
</style>
