<script lang="ts">
  import { call, type Shown } from "../../engine/calls";
  import Findings from "../../parts/Findings.svelte";
  import Working from "../../parts/Working.svelte";
  import { Effort } from "../../state/effort.svelte";
  import type { Scenario } from "../../state/scenario.svelte";
  import { followingFile } from "../../state/task.svelte";

  const { scenario }: { scenario: Scenario } = $props();
  const effort = new Effort(4_000);
  const ratings = followingFile<Shown>(
    () => scenario.soundFile,
    (file, watch) => call("zones", { file, games: effort.games }, watch),
  );
</script>

<Working task={ratings} canStop />
<Findings shown={ratings.value} isStale={ratings.isStale} {scenario} moreGames={effort.more} />
