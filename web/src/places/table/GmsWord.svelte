<!-- What the GM changes after the round, such as the effect of an improvised action. A new value counts at once. -->
<script lang="ts">
  import { call, type Knobs } from "../../engine/calls";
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
    onchange: (change: OpenRound["changes"][number]) => void;
  }
  const { scenario, text, onchange }: Props = $props();
  const words = $derived(settings.words.table);
  const knobs = following<Knobs>((watch) => call("knobs", { file: { ...scenario.file, text } }, watch));
  const states = $derived(knobs.value?.states ?? []);
  let key = $state("");
  const knob = $derived(states.find((state) => state.key === key));
  let value = $derived(knob?.value ?? "");

  function change(typed: string): void {
    if (!knob || !typed) return;
    value = typed;
    onchange({
      key,
      value,
      label: `${knob.label}: ${knob.choices.find((choice) => choice.value === value)?.label ?? value}`,
    });
  }
</script>

<fieldset class="inset">
  <legend>{words.gmsWord}</legend>
  <Select
    label={words.whatToChange}
    value={key}
    choices={[{ value: "", label: words.nothing }, ...states.map((state) => ({ ...state, value: state.key }))]}
    onchange={(chosen) => (key = chosen)}
  />
  {#if knob}
    <div class="fields">
      {#if knob.choices.length > 0}
        <Select label={words.newValue} {value} choices={knob.choices} onchange={change} />
      {:else}
        <Stepper
          label={words.newValue}
          {value}
          min={knob.min}
          max={knob.max}
          start={Math.max(knob.min, 0)}
          onchange={change}
        />
      {/if}
    </div>
  {/if}
</fieldset>

<style>
  fieldset {
    margin-bottom: 12px;
  }
  .fields {
    margin-top: 8px;
  }
</style>
