<script lang="ts">
  import { call } from "./engine/calls";
  import Header from "./parts/Header.svelte";
  import Workspace from "./parts/Workspace.svelte";
  import Link from "./places/Link.svelte";
  import Odds from "./places/odds/Odds.svelte";
  import Start from "./places/start/Start.svelte";
  import { saveScenario } from "./state/files";
  import { library } from "./state/library.svelte";
  import { notices } from "./state/notices.svelte";
  import { route } from "./state/route.svelte";
  import { settings } from "./state/settings.svelte";
  import { following } from "./state/task.svelte";

  const words = $derived(settings.words);
  const saved = $derived(route.id ? library.all.get(route.id) : undefined);
  const catalogue = following((watch) => call("catalogue", {}, watch));
  let main: HTMLElement | undefined = $state();

  $effect(() => {
    document.documentElement.lang = settings.lang;
    document.documentElement.dataset["theme"] = settings.chosen.theme ?? "";
    document.title = route.place === "start" ? "Onslaught" : `${words.places[route.place]} · Onslaught`;
  });

  function arrive(): void {
    scrollTo(0, 0);
    main?.focus({ preventScroll: true });
  }
</script>

<svelte:window onhashchange={arrive} onbeforeunload={(event) => library.unsaved.size > 0 && event.preventDefault()} />

<Header />
<main bind:this={main} tabindex="-1">
  {#each [...library.all].filter(([id]) => library.unsaved.has(id)) as [id, unsaved] (id)}
    <div class="warning row" role="alert">
      <span class="grow">{words.notStored(unsaved.title)}</span>
      <button onclick={() => saveScenario(unsaved, unsaved.title)}>{words.saveFile}</button>
    </div>
  {/each}
  {#if route.link}
    <Link fragment={route.link} />
  {:else if route.id && saved && route.place !== "start"}
    {#key route.id}
      <Workspace id={route.id} {saved} catalogue={catalogue.value} />
    {/key}
  {:else if route.place === "odds"}
    <h1>{words.places.odds}</h1>
    <Odds catalogue={catalogue.value} />
  {:else}
    <Start catalogue={catalogue.value} isScenarioNeeded={route.place !== "start"} />
  {/if}
  <div class="notice" role="status">
    {#if notices.text}<p>{notices.text}</p>{/if}
  </div>
</main>

<style>
  main {
    max-width: 1440px;
    margin: 0 auto;
    padding: 16px var(--gutter) 160px;
    outline: none;
  }
  .notice {
    position: fixed;
    z-index: 30;
    top: 4px;
    left: 50%;
    width: max-content;
    max-width: min(92vw, 560px);
    translate: -50%;
    pointer-events: none;
  }
  .notice p {
    padding: 10px 16px;
    border-radius: 10px;
    background: var(--ink);
    color: var(--page);
    white-space: pre-line;
  }
</style>
