<script lang="ts">
  import { call, type NightKind, type Shown } from "../../engine/calls";
  import Findings from "../../parts/Findings.svelte";
  import Select from "../../parts/Select.svelte";
  import Working from "../../parts/Working.svelte";
  import type { Scenario } from "../../state/scenario.svelte";
  import { settings } from "../../state/settings.svelte";
  import { followingFile } from "../../state/task.svelte";

  const { scenario }: { scenario: Scenario } = $props();
  const words = $derived(settings.words.answer);
  let kind: NightKind = $state("loss");
  let seed = $state(1);
  const night = followingFile<Shown>(
    () => scenario.soundFile,
    (file, watch) => call("night", { file, kind, seed }, watch),
  );
  const choices = $derived(Object.entries(words.nights).map(([value, label]) => ({ value, label })));
</script>

<div class="row end">
  <div class="grow">
    <Select label={words.whichNight} value={kind} {choices} onchange={(value) => (kind = value as NightKind)} />
  </div>
  <button onclick={() => seed++}>{words.anotherNight}</button>
</div>
<Working task={night} />
<Findings shown={night.error ? undefined : night.value} isStale={night.isStale} />
