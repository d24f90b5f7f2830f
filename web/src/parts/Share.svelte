<script lang="ts">
  import { call } from "../engine/calls";
  import type { Scenario } from "../state/scenario.svelte";
  import { settings } from "../state/settings.svelte";
  import { following } from "../state/task.svelte";
  import Copyable from "./Copyable.svelte";
  import Tabs from "./Tabs.svelte";

  /** What a chat takes in one message. */
  const LONG = 2000;

  const { scenario, onclose }: { scenario: Scenario; onclose: () => void } = $props();
  const words = $derived(settings.words.share);
  let reader: "gm" | "players" = $state("gm");
  const link = following((watch) => call("link", { file: scenario.file, isForPlayers: reader === "players" }, watch));
  // The way to a file on this disk is of no use to anyone else, and is none of their business.
  const base = location.protocol === "file:" ? "" : location.origin + location.pathname;
</script>

<dialog aria-labelledby="share-title" {@attach (dialog) => dialog.showModal()} {onclose}>
  <h2 id="share-title">{words.title}</h2>
  <Tabs label={words.title} tabs={words.readers} bind:current={reader} />
  <p>{words.about[reader]}</p>
  {#if link.error}
    <p class="error" role="alert">{link.error}</p>
  {:else if link.value && !link.isStale}
    <Copyable label={words.link} text="{base}#{link.value}" rows={3} />
    {#if !base}<p class="aside">{words.fromDisk}</p>{/if}
    {#if link.value.length > LONG}<p class="aside">{words.long}</p>{/if}
  {/if}
  <button onclick={(event) => event.currentTarget.closest("dialog")?.close()}>{settings.words.close}</button>
</dialog>

<style>
  dialog {
    width: min(560px, 94vw);
    max-width: none;
    border: 1px solid var(--line);
    border-radius: 14px;
    background: var(--card);
    color: inherit;
  }
  dialog::backdrop {
    background: #0008;
  }
  h2 {
    margin-top: 0;
  }
  button {
    margin-top: 12px;
  }
</style>
