<script lang="ts">
  import type { Snippet } from "svelte";
  import { copy } from "../state/files";
  import { settings } from "../state/settings.svelte";

  const { label, text, rows, children }: { label: string; text: string; rows: number; children?: Snippet } = $props();
  let box: HTMLTextAreaElement | undefined = $state();
</script>

<textarea bind:this={box} aria-label={label} readonly {rows} value={text}></textarea>
<div class="row">
  <button class="primary" onclick={() => box && copy(box)}>{settings.words.copy}</button>
  {@render children?.()}
</div>
