<!-- The verdict at the foot of the screen, where the answer has no room beside the forms. -->
<script lang="ts">
  import { route } from "../../state/route.svelte";
  import type { Scenario } from "../../state/scenario.svelte";
  import { settings } from "../../state/settings.svelte";
  import type { Verdict } from "../../state/verdict.svelte";

  const { scenario, verdict }: { scenario: Scenario; verdict: Verdict } = $props();
  const { value: shown, isStale, error } = $derived(verdict.answer);
  const mistake = $derived(scenario.outline.value?.problems.find((problem) => problem.isError));
</script>

<a
  href={route.address(mistake ? "scenario" : "answer")}
  style:--tone="var(--danger-{mistake || error ? 3 : (shown?.danger ?? 0)})"
>
  {#if mistake}
    <strong>{settings.words.hasMistakes}</strong><span>{mistake.inWords}</span>
  {:else}
    <strong class={{ stale: isStale }}>{error || (shown?.verdict[0] ?? settings.words.working)}</strong>
    <span aria-live="polite">{isStale && shown && !error ? settings.words.working : verdict.moved}</span>
  {/if}
</a>

<style>
  a {
    position: fixed;
    z-index: 10;
    inset: auto 0 var(--bar);
    display: grid;
    max-height: 25vh;
    padding: 6px var(--gutter);
    overflow: hidden;
    border-top: 4px solid var(--tone);
    background: var(--card);
    box-shadow: 0 -4px 14px #0002;
    color: inherit;
    font-size: 0.78rem;
    line-height: 1.3;
    text-decoration: none;
  }
  a > * {
    display: -webkit-box;
    overflow: hidden;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
    line-clamp: 2;
  }
  @media (width >= 900px) {
    a {
      bottom: 0;
      font-size: 1rem;
      text-align: center;
    }
  }
</style>
