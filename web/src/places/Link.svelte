<!-- A link that somebody has sent: a scenario, which joins the user's own, or the players' cards. -->
<script lang="ts">
  import { call } from "../engine/calls";
  import Markup from "../parts/Markup.svelte";
  import Working from "../parts/Working.svelte";
  import { library } from "../state/library.svelte";
  import { notices } from "../state/notices.svelte";
  import { route } from "../state/route.svelte";
  import { settings } from "../state/settings.svelte";
  import { following } from "../state/task.svelte";

  const { fragment }: { fragment: string } = $props();
  const words = $derived(settings.words);
  const link = following(async (watch) => {
    const found = await call("unlink", { fragment }, watch);
    if (found.kind === "scenario") {
      route.open(library.add(found.file));
      notices.tell(words.linkOpened);
    }
    return found;
  });
</script>

<div class="column">
  {#if link.value?.kind === "forPlayers" && !link.isStale}
    <h1>{link.value.title}</h1>
    {#if link.value.status.length > 0}
      <section class="card">
        {#each link.value.status as line, index (index)}<p>{line}</p>{/each}
      </section>
    {/if}
    <h2>{words.odds.cards}</h2>
    {#each link.value.cards as card, index (index)}
      <details class="card">
        <summary>{card.title}</summary>
        <Markup html={card.html} />
      </details>
    {/each}
  {:else}
    <h1>{words.share.link}</h1>
    <Working task={link} doing={words.loading} />
    {#if link.error}<a href={route.address("start")}>{words.toTheStart}</a>{/if}
  {/if}
</div>
