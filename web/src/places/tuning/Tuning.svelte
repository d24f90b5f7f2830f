<script lang="ts">
  import NeedsMending from "../../parts/NeedsMending.svelte";
  import type { Scenario } from "../../state/scenario.svelte";
  import Rules from "./Rules.svelte";
  import Studies from "./Studies.svelte";

  const { scenario }: { scenario: Scenario } = $props();
</script>

{#if scenario.hasMistakes}<NeedsMending />{/if}
<div class="columns">
  <Studies {scenario} />
  <Rules {scenario} />
</div>
