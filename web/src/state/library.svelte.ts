// The user's scenarios. What is stored under version 1 must open in every later release: add keys, never change them.
import { SvelteMap, SvelteSet } from "svelte/reactivity";
import type { Declared, Post, Reply, ScenarioFile } from "../engine/calls";
import { keys, PREFIX, read, write } from "./storage";

/** What was given for a round. It may wait for days on a forum, and is kept afterwards in case the round is taken back. */
export interface OpenRound {
  round: number;
  actions: Declared[];
  replies: (Reply & { label: string })[];
  changes: { key: string; value: string; label: string }[];
  /** The dice are cast. */
  isBegun: boolean;
  rollsTheRest: boolean;
  /** Once it is recorded: its post, and a hash of the text that it left. */
  recorded?: { post: Post; hash: number };
}

export interface Saved extends ScenarioFile {
  version: 1;
  title: string;
  /** What tuning compares it with. */
  original: string;
  /** In milliseconds since 1970. */
  changed: number;
  /** The dice of a new game come of it. */
  secret: number;
  /** The ids of the scenarios that follow it in a campaign. */
  laterChapters?: string[];
  /** By their numbers. */
  rounds?: Record<number, OpenRound>;
}

const KIND = "scenario.";

function random(): number {
  return crypto.getRandomValues(new Uint32Array(1))[0] ?? 0;
}

function newId(): string {
  return random().toString(36) + random().toString(36);
}

function stored(id: string): Saved | undefined {
  const found = read(KIND + id) as Partial<Saved> | null;
  return found?.version === 1 && typeof found.text === "string" ? (found as Saved) : undefined;
}

class Library {
  all = new SvelteMap<string, Saved>();
  /** Those whose last change the browser would not store. */
  unsaved = new SvelteSet<string>();
  recent = $derived([...this.all].sort(([, a], [, b]) => b.changed - a.changed));

  constructor() {
    const takeUp = (key: string): void => {
      const id = key.slice(KIND.length);
      const found = key.startsWith(KIND) && !this.unsaved.has(id) && stored(id);
      if (found) this.all.set(id, found);
      else if (found === undefined) this.all.delete(id);
    };
    keys().forEach(takeUp);
    addEventListener("storage", ({ key }) => key?.startsWith(PREFIX) && takeUp(key.slice(PREFIX.length)));
  }

  /** Gives its id. Nothing is ever replaced: only a scenario with this very text serves in place of a new one. */
  add(file: ScenarioFile, title = file.name): string {
    const [known] = [...this.all].find(([, saved]) => saved.text === file.text) ?? [];
    if (known) return known;
    const id = newId();
    this.#store(id, { ...file, version: 1, title, original: file.text, changed: Date.now(), secret: random() });
    // Asked not to, a browser does not clear the storage when the disk runs low.
    void navigator.storage?.persist?.().catch(() => false);
    return id;
  }

  change(id: string, change: Partial<Saved>): void {
    const [ours, theirs] = [this.all.get(id), stored(id)];
    if (!ours) return;
    // Another tab has written, and this one has not heard: both versions are kept.
    if (theirs && theirs.changed > ours.changed && theirs.text !== ours.text) {
      this.#store(newId(), theirs);
    }
    this.#store(id, { ...ours, ...change, changed: Math.max(Date.now(), ours.changed + 1) });
  }

  remove(id: string): void {
    write(KIND + id, null);
    this.all.delete(id);
    this.unsaved.delete(id);
  }

  #store(id: string, saved: Saved): void {
    this.all.set(id, saved);
    if (write(KIND + id, saved)) this.unsaved.delete(id);
    else this.unsaved.add(id);
  }
}

export const library = new Library();
