<script lang="ts">
  import type { Catalogue, Offered } from "../../engine/calls";
  import IconButton from "../../parts/IconButton.svelte";
  import { library } from "../../state/library.svelte";
  import { route } from "../../state/route.svelte";
  import { settings } from "../../state/settings.svelte";
  import OpenOwn from "./OpenOwn.svelte";
  import QuickRating from "./QuickRating.svelte";

  const { catalogue, isScenarioNeeded }: { catalogue: Catalogue | undefined; isScenarioNeeded: boolean } = $props();
  const words = $derived(settings.words.start);
  const place = $derived(isScenarioNeeded ? route.place : "scenario");
  const when = $derived(new Intl.DateTimeFormat(settings.lang, { dateStyle: "medium", timeStyle: "short" }));

  function take({ file, title }: Offered): void {
    route.open(library.add(file, title), place);
  }
</script>

{#if isScenarioNeeded}
  <h1>{words.pickOne}</h1>
  {#if route.isForeign}<p class="warning">{words.notHere}</p>{/if}
{:else}
  <h1 class="hero">{words.title}</h1>
  <p class="about">{words.about}</p>
{/if}

<div class="columns">
  {#if !isScenarioNeeded}<QuickRating />{/if}
  <div>
    <section class="card">
      <h2>{words.own}</h2>
      <div class="row">
        {#each catalogue?.starters ?? [] as starter (starter.game)}
          <button onclick={() => take(starter)}>+ {starter.game}</button>
        {/each}
      </div>
      <OpenOwn />
    </section>
    {#if library.recent.length > 0}
      <section class="card">
        <h2>{words.recent}</h2>
        <ul class="plain">
          {#each library.recent as [id, saved] (id)}
            <li class="row">
              <button class="bare grow entry" onclick={() => route.open(id, place)}>
                <strong>{saved.title}</strong><span class="aside">{when.format(saved.changed)}</span>
              </button>
              <IconButton
                shape="remove"
                label={settings.words.remove(saved.title)}
                onclick={() => confirm(words.sure(saved.title)) && library.remove(id)}
              />
            </li>
          {/each}
        </ul>
      </section>
    {/if}
  </div>
</div>

<h2>{words.examples}</h2>
<ul class="plain examples">
  {#each catalogue?.examples ?? [] as example (example.file.name)}
    <li>
      <button class="entry" onclick={() => take(example)}>
        <strong>{example.title}</strong><span class="aside">{example.about}</span>
      </button>
    </li>
  {/each}
</ul>
<p class="aside">{words.privacy} {catalogue ? `Onslaught ${catalogue.version}` : ""}</p>

<style>
  .hero {
    margin: 2vw 0 4px;
    font-size: clamp(1.6rem, 3.4vw, 2.7rem);
    letter-spacing: -0.02em;
  }
  .about {
    max-width: 60em;
    margin-bottom: 20px;
    color: var(--muted);
  }
  .entry {
    flex-direction: column;
    align-items: start;
    gap: 0;
    font-weight: 400;
  }
  li.row {
    flex-wrap: nowrap;
  }
  .examples {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(300px, 100%), 1fr));
    gap: 10px;
  }
  .examples button {
    justify-content: start;
    width: 100%;
    height: 100%;
    padding: 12px 14px;
    border-color: var(--line);
    border-radius: 12px;
  }
</style>
