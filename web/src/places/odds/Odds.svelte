<script lang="ts">
  import type { Catalogue } from "../../engine/calls";
  import NeedsMending from "../../parts/NeedsMending.svelte";
  import type { Scenario } from "../../state/scenario.svelte";
  import Handout from "./Handout.svelte";
  import OneRoll from "./OneRoll.svelte";

  const { catalogue, scenario }: { catalogue: Catalogue | undefined; scenario?: Scenario } = $props();
</script>

{#if scenario?.hasMistakes}
  <NeedsMending />
{:else if catalogue && (!scenario || scenario.outline.value)}
  <div class="columns">
    <OneRoll
      {catalogue}
      file={scenario?.file}
      firstKind={scenario?.outline.value?.isForTheTable === false ? "move" : "check"}
    />
    <Handout {catalogue} file={scenario?.file} />
  </div>
{/if}
