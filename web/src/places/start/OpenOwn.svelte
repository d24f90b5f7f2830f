<!-- A file from the disk, or a link that has come as text. -->
<script lang="ts">
  import { openScenario } from "../../state/files";
  import { settings } from "../../state/settings.svelte";

  const words = $derived(settings.words.start);
  let picker: HTMLInputElement | undefined = $state();
  let link = $state("");

  async function openPicked(): Promise<void> {
    const file = picker?.files?.[0];
    if (file) await openScenario(file);
    if (picker) picker.value = "";
  }

  function openLink(): void {
    location.hash = link.slice(link.indexOf("#") + 1).replace(/\s/g, "");
  }
</script>

<div class="row">
  <button onclick={() => picker?.click()}>{words.openFile}</button>
  <input bind:this={picker} type="file" hidden onchange={openPicked} />
  <input
    class="grow"
    type="text"
    aria-label={words.pasteLink}
    placeholder={words.pasteLink}
    bind:value={link}
    onkeydown={(event) => event.key === "Enter" && openLink()}
  />
  {#if link}<button onclick={openLink}>{words.open}</button>{/if}
</div>

<style>
  div {
    margin-top: 10px;
  }
  input {
    min-width: 200px;
  }
</style>
