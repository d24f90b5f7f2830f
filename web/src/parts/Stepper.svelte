<!-- A number to type, or to step with a thumb. -->
<script lang="ts">
  import { settings } from "../state/settings.svelte";
  import TextInput from "./TextInput.svelte";

  interface Props {
    label: string;
    /** Empty for none. */
    value: string | number;
    min: number;
    max: number;
    step?: number;
    /** Where a step from no value leads. */
    start?: number;
    unit?: string;
    hint?: string;
    disabled?: boolean;
    isWrong?: boolean;
    onchange: (value: string) => void;
  }
  const {
    label,
    value,
    min,
    max,
    step = 1,
    start = min,
    unit = "",
    hint = "",
    disabled = false,
    isWrong = false,
    onchange,
  }: Props = $props();
  const id = $props.id();

  /** Steps come faster than the engine answers, so for a moment they count from the last one. */
  const RUN_OF_STEPS_MS = 600;
  let stepped: string | undefined = $state();
  let timer: number | undefined;
  const shown = $derived(stepped ?? String(value));

  function move(by: number): void {
    const now = parseFloat(shown.replace(",", ".").replace("−", "-"));
    stepped = String(Number.isNaN(now) ? start : Math.min(max, Math.max(min, Math.round(now + by))));
    clearTimeout(timer);
    timer = window.setTimeout(() => (stepped = undefined), RUN_OF_STEPS_MS);
    onchange(stepped);
  }

  function moveByKey(event: KeyboardEvent): void {
    const by = { ArrowUp: step, ArrowDown: -step }[event.key];
    if (by === undefined) return;
    event.preventDefault();
    move(by);
  }
</script>

<div class="field">
  <label for={id} title={hint}>{label}{unit && `, ${unit}`}</label>
  <div class="stepper">
    <button
      type="button"
      tabindex="-1"
      aria-label="{label}: {settings.words.less}"
      {disabled}
      onclick={() => move(-step)}
    >
      −
    </button>
    <TextInput
      {id}
      value={shown}
      inputmode={min < 0 ? "text" : "decimal"}
      placeholder="—"
      title={hint}
      {disabled}
      aria-invalid={isWrong}
      onkeydown={moveByKey}
      commit={onchange}
    />
    <button
      type="button"
      tabindex="-1"
      aria-label="{label}: {settings.words.more}"
      {disabled}
      onclick={() => move(step)}
    >
      +
    </button>
  </div>
</div>

<style>
  .stepper {
    display: flex;
    border: 1px solid var(--edge);
    border-radius: 9px;
    background: var(--field);
  }
  button {
    flex: 0 1 42px;
    min-width: 28px;
    padding: 0;
    border: 0;
    background: none;
    color: var(--accent);
    font-size: 1.3rem;
    touch-action: manipulation;
  }
  .stepper :global(input) {
    flex: 1 1 0;
    min-width: 28px;
    padding: 0;
    border: 0;
    background: none;
    font-weight: 600;
    text-align: center;
  }
</style>
