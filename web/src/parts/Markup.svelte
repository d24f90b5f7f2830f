<!-- Tables and charts as the core has written them, with the user's text escaped. -->
<script lang="ts">
  const { html, isStale = false }: { html: string; isStale?: boolean } = $props();
  let tip: { text: string; x: number; y: number } | undefined = $state();

  function point({ target, clientX, clientY }: PointerEvent): void {
    const text = target instanceof Element && target.getAttribute("data-tip");
    tip = text ? { text, x: Math.max(4, Math.min(clientX + 14, innerWidth - 260)), y: clientY + 14 } : undefined;
  }

  function fill(box: HTMLElement): void {
    box.innerHTML = html;
    // A table that scrolls must be within reach of the keyboard.
    for (const table of box.querySelectorAll<HTMLElement>(".table")) table.tabIndex = 0;
  }
</script>

<svelte:window onscroll={() => (tip = undefined)} />

<div
  class={["markup", { stale: isStale }]}
  role="presentation"
  {@attach fill}
  onpointermove={point}
  onpointerdown={point}
  onpointerleave={(event) => event.pointerType === "mouse" && (tip = undefined)}
></div>
{#if tip}<div class="tip" style:left="{tip.x}px" style:top="{tip.y}px">{tip.text}</div>{/if}

<style>
  .tip {
    position: fixed;
    z-index: 40;
    max-width: 250px;
    padding: 6px 10px;
    border-radius: 6px;
    background: var(--ink);
    color: var(--page);
    font-size: 0.85rem;
    white-space: pre-line;
    pointer-events: none;
  }
</style>
