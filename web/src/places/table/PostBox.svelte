<script lang="ts">
  import type { Post } from "../../engine/calls";
  import Copyable from "../../parts/Copyable.svelte";
  import { settings } from "../../state/settings.svelte";

  const { title, post, warning = "" }: { title: string; post: Post; warning?: string } = $props();
  const words = $derived(settings.words.table);
  const format = $derived(settings.chosen.postFormat ?? "text");
</script>

<section class="card">
  <h2>{title}</h2>
  <p class={warning ? "warning" : "aside"}>{warning || words.noSecrets}</p>
  <Copyable label={title} text={post[format]} rows={8}>
    <select
      aria-label={words.format}
      value={format}
      onchange={(event) => settings.choose({ postFormat: event.currentTarget.value as keyof Post })}
    >
      {#each Object.entries(words.formats) as [value, label] (value)}<option {value}>{label}</option>{/each}
    </select>
  </Copyable>
</section>

<style>
  select {
    width: auto;
  }
</style>
