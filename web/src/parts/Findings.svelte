<!-- An answer that was asked for. -->
<script lang="ts">
  import type { Shown } from "../engine/calls";
  import type { Scenario } from "../state/scenario.svelte";
  import { settings } from "../state/settings.svelte";
  import Advice from "./Advice.svelte";
  import Markup from "./Markup.svelte";
  import Rating from "./Rating.svelte";
  import SaveMenu from "./SaveMenu.svelte";

  interface Props {
    shown: Shown | undefined;
    isStale: boolean;
    /** The one that its advice may change. */
    scenario?: Scenario;
    moreGames?: () => void;
  }
  const { shown, isStale, scenario, moreGames }: Props = $props();
  const words = $derived(settings.words);
</script>

{#if shown}
  <div aria-live="polite"><Rating {shown} {isStale} /></div>
  <Advice {shown} {isStale} {scenario} />
  <Markup html={shown.lead} {isStale} />
  {#if shown.details}
    <details>
      <summary>{words.details}</summary>
      <Markup html={shown.details} {isStale} />
    </details>
  {/if}
  {#if !isStale}
    <div class="row">
      <span class="aside grow">{shown.provenance}</span>
      {#if moreGames}<button class={{ primary: shown.wantsMoreGames }} onclick={moreGames}>
          {words.moreGames}
        </button>{/if}
    </div>
    <SaveMenu files={shown.files} />
  {/if}
{/if}
