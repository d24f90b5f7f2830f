<!-- The file itself, with its mistakes marked in place. Its undo is the page's. -->
<script lang="ts">
  import { defaultKeymap } from "@codemirror/commands";
  import { HighlightStyle, StreamLanguage, syntaxHighlighting } from "@codemirror/language";
  import { toml } from "@codemirror/legacy-modes/mode/toml";
  import { lintGutter, setDiagnostics } from "@codemirror/lint";
  import { EditorView, keymap, lineNumbers } from "@codemirror/view";
  import { tags } from "@lezer/highlight";
  import { untrack } from "svelte";
  import type { Scenario } from "../../state/scenario.svelte";
  import { settings } from "../../state/settings.svelte";

  const { scenario }: { scenario: Scenario } = $props();
  let view: EditorView | undefined = $state.raw();

  const colours = HighlightStyle.define([
    { tag: tags.comment, color: "var(--muted)", fontStyle: "italic" },
    { tag: tags.string, color: "var(--string)" },
    { tag: [tags.number, tags.atom], color: "var(--accent)" },
  ]);

  function open(parent: HTMLElement): () => void {
    const opened = new EditorView({
      parent,
      doc: untrack(() => scenario.text),
      extensions: [
        lineNumbers(),
        lintGutter(),
        keymap.of(defaultKeymap),
        StreamLanguage.define(toml),
        syntaxHighlighting(colours),
        EditorView.lineWrapping,
        EditorView.contentAttributes.of({ "aria-label": settings.words.scenario.text, tabindex: "0" }),
        EditorView.updateListener.of(
          (update) => update.docChanged && scenario.write(update.state.doc.toString(), true),
        ),
      ],
    });
    view = opened;
    return () => opened.destroy();
  }

  // Only the stretch that differs is replaced, so that the cursor stays.
  $effect(() => {
    const [old, insert] = [view?.state.doc.toString(), scenario.text];
    if (old === undefined || old === insert) return;
    let [from, tail] = [0, 0];
    while (old[from] === insert[from]) from++;
    while (tail < Math.min(old.length, insert.length) - from && old.at(-1 - tail) === insert.at(-1 - tail)) tail++;
    const changes = { from, to: old.length - tail, insert: insert.slice(from, insert.length - tail) };
    untrack(() => view?.dispatch({ changes, scrollIntoView: true }));
  });

  $effect(() => {
    if (!view || scenario.outline.isStale) return;
    const end = view.state.doc.length;
    const marks = (scenario.outline.value?.problems ?? []).map(({ from, to, isError, message }) => ({
      from: Math.min(from, end),
      to: Math.min(to, end),
      severity: isError ? ("error" as const) : ("warning" as const),
      message,
    }));
    view.dispatch(setDiagnostics(view.state, marks));
  });
</script>

<div {@attach open}></div>

<style>
  div :global(.cm-editor) {
    max-height: 64vh;
    overflow: hidden;
    border: 1px solid var(--edge);
    border-radius: 12px;
    background: var(--card);
    font-size: 0.9rem;
  }
  div :global(.cm-editor.cm-focused) {
    outline: 2px solid var(--focus);
  }
  div :global(.cm-content) {
    caret-color: var(--ink);
  }
  div :global(:is(.cm-gutters, .cm-tooltip)) {
    border-color: var(--line);
    background: var(--page);
    color: var(--muted);
  }
</style>
