<!-- The players' sheets: as tables on the screen, and as pages on paper. -->
<script lang="ts">
  import { tick } from "svelte";
  import { call, type Catalogue, type ScenarioFile, type Sheet } from "../../engine/calls";
  import Markup from "../../parts/Markup.svelte";
  import Select from "../../parts/Select.svelte";
  import Working from "../../parts/Working.svelte";
  import { settings } from "../../state/settings.svelte";
  import { followingFile } from "../../state/task.svelte";

  const { catalogue, file }: { catalogue: Catalogue; file: ScenarioFile | undefined } = $props();
  const words = $derived(settings.words.odds);
  const isOnLetterPaper = /-(US|CA)$/.test(navigator.language);
  let game = $state("0");
  const handout = followingFile<Sheet[]>(
    () => file ?? catalogue.starters[Number(game)]?.file,
    (shown, watch) => call("handout", { file: shown, withCards: file !== undefined, isOnLetterPaper }, watch, "long"),
  );
  const sheets = $derived(handout.isStale ? [] : (handout.value ?? []));
  let printed: Sheet[] = $state.raw([]);

  async function printOut(some: Sheet[]): Promise<void> {
    printed = some;
    await tick();
    print();
  }

  /** Straight under the body, so that all else can be left off the paper. */
  function onPaper(pages: HTMLElement): () => void {
    pages.innerHTML = printed.map((sheet) => sheet.svg).join("");
    document.body.append(pages);
    return () => pages.remove();
  }
</script>

<section class="card">
  <h2>{words.handout}</h2>
  {#if !file}
    <Select
      label={words.game}
      value={game}
      choices={catalogue.starters.map((starter, index) => ({ value: String(index), label: starter.game }))}
      onchange={(value) => (game = value)}
    />
    <p class="aside">{words.cardsNeedScenario}</p>
  {/if}
  <Working task={handout} />
  {#each sheets as sheet, index (index)}
    <details>
      <summary>{sheet.card.title}</summary>
      <button onclick={() => printOut([sheet])}>{words.printOne}</button>
      <Markup html={sheet.card.html} />
    </details>
  {/each}
  {#if sheets.length > 0}<p><button class="primary" onclick={() => printOut(sheets)}>{words.printAll}</button></p>{/if}
  {#if printed.length > 0}<div class="paper" {@attach onPaper}></div>{/if}
</section>
