<script lang="ts">
  import type { Catalogue } from "../../engine/calls";
  import NeedsMending from "../../parts/NeedsMending.svelte";
  import Tabs from "../../parts/Tabs.svelte";
  import type { Scenario } from "../../state/scenario.svelte";
  import { settings } from "../../state/settings.svelte";
  import type { Verdict } from "../../state/verdict.svelte";
  import BadNight from "./BadNight.svelte";
  import Campaign from "./Campaign.svelte";
  import Overview from "./Overview.svelte";
  import ZoneRatings from "./ZoneRatings.svelte";

  interface Props {
    scenario: Scenario;
    verdict: Verdict;
    catalogue: Catalogue | undefined;
    leadsWithMap?: boolean;
  }
  const { scenario, verdict, catalogue, leadsWithMap = false }: Props = $props();
  const words = $derived(settings.words);
  let tab: keyof typeof words.answer.tabs = $state("verdict");
</script>

<section aria-label={words.places.answer}>
  <Tabs label={words.places.answer} tabs={words.answer.tabs} bind:current={tab} />
  <div class="card">
    <h2 class="unseen">{words.answer.tabs[tab]}</h2>
    {#if scenario.hasMistakes}<NeedsMending />{/if}
    {#if tab === "verdict"}
      <Overview {scenario} {verdict} {leadsWithMap} />
    {:else if tab === "zones"}
      <ZoneRatings {scenario} />
    {:else if tab === "night"}
      <BadNight {scenario} />
    {:else}
      <Campaign {scenario} {catalogue} />
    {/if}
  </div>
</section>
