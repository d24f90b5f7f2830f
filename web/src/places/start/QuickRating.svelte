<script lang="ts">
  import { call } from "../../engine/calls";
  import NumberStepper from "../../parts/NumberStepper.svelte";
  import Rating from "../../parts/Rating.svelte";
  import Working from "../../parts/Working.svelte";
  import { library } from "../../state/library.svelte";
  import { route } from "../../state/route.svelte";
  import { settings } from "../../state/settings.svelte";
  import { following } from "../../state/task.svelte";

  const GAMES = 10_000;

  const words = $derived(settings.words.start);
  const asked = $state({ pressure: 4, partySize: 4, rounds: 5 });
  const quick = following((watch) => call("quick", { ...asked, games: GAMES }, watch));
</script>

<section class="card">
  <h2>{words.quick}</h2>
  <div class="fields">
    <NumberStepper label={settings.words.pressure} min={0} max={5} bind:value={asked.pressure} />
    <NumberStepper label={words.partySize} min={1} max={12} bind:value={asked.partySize} />
    <NumberStepper label={words.rounds} min={1} max={30} bind:value={asked.rounds} />
  </div>
  <div class="rating" aria-live="polite">
    {#if quick.value}<Rating shown={quick.value.shown} isStale={quick.isStale} />{/if}
    {#if !quick.value || quick.error}<Working task={quick} doing={settings.words.loading} />{/if}
  </div>
  <p class="aside">{words.premise} {quick.value?.shown.provenance}</p>
  <button
    class="primary"
    disabled={quick.isStale}
    onclick={() => quick.value && route.open(library.add(quick.value.file))}
  >
    {words.makeItMine}
  </button>
</section>

<style>
  .rating {
    min-height: 4.5em;
    margin-top: 16px;
  }
</style>
