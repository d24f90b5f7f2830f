<!-- The open scenario is the first chapter, and any of the user's others may follow it. -->
<script lang="ts">
  import { call, type Catalogue, type Shown } from "../../engine/calls";
  import Findings from "../../parts/Findings.svelte";
  import IconButton from "../../parts/IconButton.svelte";
  import Select from "../../parts/Select.svelte";
  import Working from "../../parts/Working.svelte";
  import { Effort } from "../../state/effort.svelte";
  import { library } from "../../state/library.svelte";
  import type { Scenario } from "../../state/scenario.svelte";
  import { settings } from "../../state/settings.svelte";
  import { followingFile } from "../../state/task.svelte";

  const { scenario, catalogue }: { scenario: Scenario; catalogue: Catalogue | undefined } = $props();
  const words = $derived(settings.words.answer);
  const ids = $derived((scenario.saved.laterChapters ?? []).filter((id) => library.all.has(id)));
  const later = $derived(ids.flatMap((id) => library.all.get(id) ?? []));
  const examples = $derived(
    catalogue?.examples.filter((example) => example.game === scenario.outline.value?.game) ?? [],
  );
  const choices = $derived([
    { value: "", label: words.pickChapter },
    ...library.recent.map(([value, saved]) => ({ value, label: saved.title, group: settings.words.start.recent })),
    ...examples.map(({ file, title }) => ({ value: file.name, label: title, group: settings.words.start.examples })),
  ]);

  const effort = new Effort(20_000);
  const campaign = followingFile<Shown>(
    () => (later.length > 0 ? scenario.soundFile : undefined),
    (file, watch) =>
      call(
        "campaign",
        { chapters: [file, ...later.map(({ name, text }) => ({ name, text }))], games: effort.games },
        watch,
      ),
  );

  function add(value: string): void {
    const example = examples.find(({ file }) => file.name === value);
    scenario.save({ laterChapters: [...ids, example ? library.add(example.file, example.title) : value] });
  }
</script>

<p class="aside">{words.aboutCampaign}</p>
<ol>
  <li>{scenario.saved.title}</li>
  {#each later as chapter, index (index)}
    <li>
      {chapter.title}
      <IconButton
        shape="remove"
        label={settings.words.remove(chapter.title)}
        onclick={() => scenario.save({ laterChapters: ids.toSpliced(index, 1) })}
      />
    </li>
  {/each}
</ol>
{#key ids.length}<Select label={words.nextChapter} value="" {choices} onchange={add} />{/key}
{#if later.length > 0}
  <Working task={campaign} canStop />
  <Findings shown={campaign.value} isStale={campaign.isStale} moreGames={effort.more} />
{/if}
