<script lang="ts">
  import Advice from "../../parts/Advice.svelte";
  import Markup from "../../parts/Markup.svelte";
  import Rating from "../../parts/Rating.svelte";
  import SaveMenu from "../../parts/SaveMenu.svelte";
  import Working from "../../parts/Working.svelte";
  import { route } from "../../state/route.svelte";
  import type { Scenario } from "../../state/scenario.svelte";
  import { settings } from "../../state/settings.svelte";
  import type { Verdict } from "../../state/verdict.svelte";

  const { scenario, verdict, leadsWithMap }: { scenario: Scenario; verdict: Verdict; leadsWithMap: boolean } = $props();
  const words = $derived(settings.words.answer);
  const { value: shown, isStale } = $derived(verdict.answer);
</script>

{#if shown}
  <Rating {shown} {isStale} />
{/if}
<!-- A screen reader hears an answer once, and not each time that it sharpens. -->
<p class="moved" aria-live="polite">{verdict.moved}</p>
<Working
  task={verdict.answer}
  doing={verdict.isPractising ? words.practising : shown && !isStale ? words.sharpening : undefined}
/>
{#if shown}
  <Advice {shown} {isStale} {scenario} />
  <Markup html={leadsWithMap ? shown.map + shown.lead : shown.lead + shown.map} {isStale} />
  <p class={["aside", { stale: isStale }]}>{shown.provenance}</p>
{/if}
{#if verdict.details}
  <p><a href={route.address("tuning")}>{words.toTuning}</a></p>
  <details>
    <summary>{words.why}</summary>
    <Markup html={verdict.details.details} isStale={verdict.areDetailsStale} />
  </details>
  {#if !verdict.areDetailsStale}<SaveMenu files={verdict.details.files} />{/if}
{/if}

<style>
  .moved {
    margin: 0;
    color: var(--accent);
  }
</style>
