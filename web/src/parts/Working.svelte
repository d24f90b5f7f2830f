<!-- What a task is doing, or why it has no answer. -->
<script lang="ts">
  import { settings } from "../state/settings.svelte";
  import type { Task } from "../state/task.svelte";

  const { task, doing, canStop = false }: { task: Task<unknown>; doing?: string; canStop?: boolean } = $props();
  const words = $derived(settings.words);
</script>

{#if task.error}
  <p class="error" role="alert">{task.error}</p>
{:else if task.isBusy}
  <div class="row working">
    <span class="aside">{doing ?? words.working}</span>
    {#if task.progress > 0}
      <progress class="grow" aria-label={words.working} value={task.progress}></progress>
    {:else}
      <progress class="grow" aria-label={words.working}></progress>
    {/if}
    {#if canStop}<button onclick={() => task.stop()}>{words.stop}</button>{/if}
  </div>
{:else if task.isStale && task.value}
  <p class="aside">{words.stale}</p>
{/if}

<style>
  .working {
    margin: 8px 0;
  }
</style>
