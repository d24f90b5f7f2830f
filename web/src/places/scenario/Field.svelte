<!-- One key, as the kind of input that the core has declared for it. -->
<script lang="ts">
  import type { Control } from "../../engine/calls";
  import IconButton from "../../parts/IconButton.svelte";
  import Select from "../../parts/Select.svelte";
  import Stepper from "../../parts/Stepper.svelte";
  import TextInput from "../../parts/TextInput.svelte";
  import type { Scenario } from "../../state/scenario.svelte";
  import { settings } from "../../state/settings.svelte";
  import Controls from "./Controls.svelte";
  import List from "./List.svelte";
  import Several from "./Several.svelte";

  const {
    control,
    scenario,
    isExplained = false,
  }: { control: Control; scenario: Scenario; isExplained?: boolean } = $props();
  const id = $props.id();
  const words = $derived(settings.words);
  const { path, label, hint, input } = $derived(control);
  const isOwn = (other: string[]): boolean =>
    ["list", "table"].includes(input.kind)
      ? other.join() === path.join()
      : `${other.join()},`.startsWith(`${path.join()},`);
  const problems = $derived(scenario.outline.value?.problems.filter((problem) => isOwn(problem.path)) ?? []);
  const common = $derived({
    label,
    hint,
    disabled: control.isSettled,
    isWrong: problems.some((problem) => problem.isError),
  });

  function set(value: string): Promise<boolean> {
    const isAName = path.length > 1 && input.kind === "text" && path.at(-1) === "name" && control.isGiven;
    return scenario.amend(value || isAName ? { kind: "set", path, value } : { kind: "remove", path });
  }

  function setAll(values: string[]): Promise<boolean> {
    return scenario.amend({ kind: "setList", path, values });
  }
</script>

<div class={["control", input.kind, { troubled: problems.length > 0 }]}>
  {#if input.kind === "text"}
    <div class="field">
      <label for={id}>{label}</label>
      <TextInput {id} value={input.value} title={hint} aria-invalid={common.isWrong} commit={set} />
    </div>
  {:else if input.kind === "whole"}
    <Stepper {...common} value={input.value} min={input.min} max={input.max} start={input.start} onchange={set} />
  {:else if input.kind === "percent"}
    <Stepper
      {...common}
      value={input.value}
      min={0}
      max={100}
      step={5}
      unit="%"
      onchange={(value) => set(value && `${value.replace(",", ".").replace("%", "")}%`)}
    />
  {:else if input.kind === "wholes"}
    <fieldset>
      <legend>{label}</legend>
      <div class="fields">
        {#each input.values as number, index (index)}
          <Stepper
            {...common}
            label={number.label}
            value={number.value}
            min={input.min}
            max={input.max}
            onchange={(value) =>
              value && setAll(input.values.map((other, place) => (place === index ? value : other.value)))}
          />
        {/each}
      </div>
    </fieldset>
  {:else if input.kind === "flag"}
    <label class="check" title={hint}>
      <input
        type="checkbox"
        checked={input.value}
        disabled={control.isSettled}
        onchange={(event) => set(String(event.currentTarget.checked))}
      />
      {label}
    </label>
  {:else if input.kind === "one"}
    <Select {...common} value={input.value} choices={input.choices} onchange={set} />
  {:else if input.kind === "several"}
    <Several
      {label}
      values={input.values}
      choices={input.choices}
      onchange={(values) => (values.length === 0 && input.isOptional ? set("") : setAll(values))}
    />
  {:else if input.kind === "list"}
    <List {control} {scenario} />
  {:else if input.controls.length === 0}
    <button onclick={() => scenario.amend({ kind: "add", path })}>+ {label}</button>
  {:else}
    <fieldset class="inset">
      <legend>{label}</legend>
      {#if input.isOptional}
        <div class="corner"><IconButton shape="remove" label={words.remove(label)} onclick={() => set("")} /></div>
      {/if}
      <Controls controls={input.controls} {scenario} />
    </fieldset>
  {/if}
  {#if control.isSettled && isExplained}
    <p class="aside">{words.scenario.settled}</p>
  {:else if isExplained && hint}
    <p class="aside">{hint}</p>
  {/if}
  {#each problems as problem, index (index)}
    <p class={["problem", problem.isError ? "error" : "warning"]}>{problem.inWords}</p>
  {/each}
</div>

<style>
  .control {
    min-width: 0;
  }
  .one,
  .flag {
    grid-column: span 2;
  }
  .text,
  .wholes,
  .several,
  .list,
  .table,
  .troubled {
    grid-column: 1 / -1;
  }
  p {
    margin: 4px 0 0;
  }
</style>
