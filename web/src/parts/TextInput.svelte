<!-- What is typed counts after a pause, and is not overwritten while the user is still at it. -->
<script lang="ts">
  import { onDestroy } from "svelte";
  import type { HTMLInputAttributes } from "svelte/elements";

  const PAUSE_MS = 600;

  const { value, commit, ...rest }: HTMLInputAttributes & { value: string; commit: (typed: string) => unknown } =
    $props();
  let typed: string | undefined = $state();
  let waiting: number | undefined;

  async function flush(): Promise<void> {
    if (waiting === undefined) return;
    clearTimeout(waiting);
    waiting = undefined;
    if (typed !== undefined) await commit(typed.trim());
  }

  function type(text: string): void {
    typed = text;
    clearTimeout(waiting);
    // An empty field or a lone sign is most often on its way to something else.
    waiting = window.setTimeout(() => /[^\s+−-]/.test(text) && flush(), PAUSE_MS);
  }

  function finish(): void {
    void flush();
    typed = undefined;
  }

  /** The engine could not make the edit before the page is gone. */
  function holdOn(event: BeforeUnloadEvent): void {
    if (waiting !== undefined) event.preventDefault();
    void flush();
  }

  onDestroy(() => clearTimeout(waiting));
</script>

<svelte:document onvisibilitychange={flush} />
<svelte:window onbeforeunload={holdOn} />

<input
  type="text"
  autocomplete="off"
  {...rest}
  bind:value={() => typed ?? value, type}
  onblur={finish}
  onkeydown={(event) => {
    if (["Enter", "ArrowUp", "ArrowDown"].includes(event.key)) finish();
    rest.onkeydown?.(event);
  }}
/>
