<!-- An answer's warnings, and the changes that it advises. -->
<script lang="ts">
  import type { Shown } from "../engine/calls";
  import { notices } from "../state/notices.svelte";
  import type { Scenario } from "../state/scenario.svelte";
  import { settings } from "../state/settings.svelte";

  const { shown, isStale, scenario }: { shown: Shown; isStale: boolean; scenario?: Scenario } = $props();

  async function follow(changes: string[]): Promise<void> {
    if (await scenario?.amend({ kind: "apply", settings: changes })) notices.tell(settings.words.applied);
  }
</script>

<div class={{ stale: isStale }}>
  {#each shown.warnings as warning, index (index)}<p class="warning">{warning}</p>{/each}
  {#each scenario ? shown.offers : [] as offer, index (index)}
    <p class="row">
      <span>{offer.text}</span>
      <button class="primary" disabled={isStale} onclick={() => follow(offer.settings)}>{settings.words.apply}</button>
    </p>
  {/each}
</div>
