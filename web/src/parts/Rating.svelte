<!-- The verdict, with the rating's place among the five. -->
<script lang="ts">
  import type { Shown } from "../engine/calls";

  const { shown, isStale }: { shown: Shown; isStale: boolean } = $props();
  const RATINGS = [0, 1, 2, 3, 4];
</script>

<div class={{ stale: isStale }} style:--tone="var(--danger-{shown.danger})">
  {#if shown.danger !== null}
    <div class="meter" aria-hidden="true">
      {#each RATINGS as rating (rating)}<i class={{ lit: rating <= shown.danger }}></i>{/each}
    </div>
  {/if}
  {#each shown.verdict as sentence, index (index)}<p class={{ verdict: index === 0 }}>{sentence}</p>{/each}
  {#each shown.premises as sentence, index (index)}<p class="aside">{sentence}</p>{/each}
</div>

<style>
  .meter {
    display: flex;
    gap: 4px;
  }
  i {
    flex: 1;
    height: 8px;
    border-radius: 4px;
    background: var(--line);
  }
  .lit {
    background: var(--tone);
  }
  .verdict {
    font-size: 1.2rem;
    font-weight: 650;
    line-height: 1.3;
  }
</style>
