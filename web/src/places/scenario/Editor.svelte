<script lang="ts">
  import { tick } from "svelte";
  import type { Problem } from "../../engine/calls";
  import Markup from "../../parts/Markup.svelte";
  import Tabs from "../../parts/Tabs.svelte";
  import type { Scenario } from "../../state/scenario.svelte";
  import { settings } from "../../state/settings.svelte";
  import Controls from "./Controls.svelte";
  import List from "./List.svelte";

  const { scenario, map, isMapStale }: { scenario: Scenario; map: string; isMapStale: boolean } = $props();
  const words = $derived(settings.words.scenario);
  const outline = $derived(scenario.outline.value);
  const lists = $derived(outline?.controls.filter((control) => control.input.kind === "list") ?? []);
  const tabs = $derived({
    general: words.general,
    ...Object.fromEntries(
      lists.map(({ path, label, input }) => [
        path.join(),
        input.kind === "list" && input.items.length > 0 ? `${label} · ${input.items.length}` : label,
      ]),
    ),
    text: words.text,
  });
  let tab: string = $state("party");
  const list = $derived(lists.find((control) => control.path.join() === tab));
  const isUnreadable = $derived(outline?.controls.length === 0);

  async function goTo({ path: [top] }: Problem): Promise<void> {
    const isInAForm = outline?.controls.some((control) => control.path[0] === top);
    tab = lists.some((control) => control.path[0] === top) ? (top ?? "") : isInAForm ? "general" : "text";
    await tick();
    document.querySelector(".problem, .cm-lintRange")?.scrollIntoView({ block: "center" });
  }
</script>

<section aria-label={settings.words.places.scenario}>
  {#if !isUnreadable}<Tabs label={words.parts} {tabs} bind:current={tab} />{/if}
  {#if outline?.hasBegun}<p class="aside">{words.hasBegun}</p>{/if}
  {#if tab === "text" || isUnreadable}
    {#await import("./TextEditor.svelte") then { default: TextEditor }}<TextEditor {scenario} />{/await}
  {:else if list}
    {#key tab}<List control={list} {scenario} isAtTheTop />{/key}
  {:else if outline}
    <div class="card">
      <Controls controls={outline.controls.filter((control) => !lists.includes(control))} {scenario} />
    </div>
  {/if}
  <!-- Below the forms, so that nothing moves under a finger when one appears. -->
  <div aria-live="polite">
    {#each outline?.problems ?? [] as problem, index (index)}
      <p class={problem.isError ? "error" : "warning"}>
        {#if tab === "text" || isUnreadable}
          {problem.message}
        {:else}
          <button class="link" onclick={() => goTo(problem)}>{problem.place || words.text}</button>: {problem.inWords}
        {/if}
      </p>
    {/each}
  </div>
  {#if map && tab !== "party" && tab !== "text"}<Markup html={map} isStale={isMapStale} />{/if}
</section>
