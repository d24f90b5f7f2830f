<script lang="ts">
  import { route } from "../state/route.svelte";
  import { settings } from "../state/settings.svelte";
</script>

<p class="error" role="alert">
  {settings.words.hasMistakes}
  {#if route.place !== "scenario"}<a href={route.address("scenario")}>{settings.words.toTheScenario}</a>{/if}
</p>
