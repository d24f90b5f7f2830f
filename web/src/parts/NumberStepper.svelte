<!-- A stepper whose value is always a whole number within its limits. -->
<script lang="ts">
  import Stepper from "./Stepper.svelte";

  interface Props {
    label: string;
    value: number;
    min: number;
    max: number;
    step?: number;
    unit?: string;
  }
  let { value = $bindable(), min, max, ...rest }: Props = $props();

  function take(typed: string): void {
    const number = Math.round(parseFloat(typed.replace("−", "-")));
    if (!Number.isNaN(number)) value = Math.min(max, Math.max(min, number));
  }
</script>

<Stepper {value} {min} {max} {...rest} onchange={take} />
