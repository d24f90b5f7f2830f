<script lang="ts">
  import { untrack } from "svelte";
  import { call, type Reviewed } from "../../engine/calls";
  import Findings from "../../parts/Findings.svelte";
  import Working from "../../parts/Working.svelte";
  import { Effort } from "../../state/effort.svelte";
  import type { Scenario } from "../../state/scenario.svelte";
  import { settings } from "../../state/settings.svelte";
  import { followingFile } from "../../state/task.svelte";
  import PostBox from "./PostBox.svelte";

  const { scenario, isOver }: { scenario: Scenario; isOver: boolean } = $props();
  const words = $derived(settings.words.table);
  let isOpen = $state(untrack(() => isOver));
  const effort = new Effort(4_000);
  const review = followingFile<Reviewed>(
    () => (isOpen ? scenario.soundFile : undefined),
    (file, watch) => call("review", { file, games: effort.games }, watch),
  );
</script>

<details class="card" bind:open={isOpen}>
  <summary>{words.review}</summary>
  <Working task={review} canStop />
  <Findings shown={review.value?.shown} isStale={review.isStale} moreGames={effort.more} />
</details>
{#if review.value?.post && !review.isStale}<PostBox title={words.postOfReview} post={review.value.post} />{/if}
