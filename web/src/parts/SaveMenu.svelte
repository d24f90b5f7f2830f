<script lang="ts">
  import type { SavedFile } from "../engine/calls";
  import { saveResult } from "../state/files";
  import { settings } from "../state/settings.svelte";

  const { files }: { files: SavedFile[] } = $props();
</script>

{#if files.length > 0}
  <details>
    <summary>{settings.words.saveResult}</summary>
    <ul class="plain">
      {#each files as file (file.name)}
        <li>
          <button class="bare" onclick={() => saveResult(file)}>
            <span class="badge">{file.name.split(".").at(-1)?.toUpperCase()}</span>
            {file.label}
          </button>
        </li>
      {/each}
    </ul>
  </details>
{/if}
