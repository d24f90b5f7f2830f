// The scenario that is open: its text, its form, and the edits that can be undone.
import { untrack } from "svelte";
import { call, explain, type Amendment, type Outline, type ScenarioFile } from "../engine/calls";
import { library, type OpenRound, type Saved } from "./library.svelte";
import { notices } from "./notices.svelte";
import { Task } from "./task.svelte";

const MOST_UNDONE = 200;
/** Typing that pauses for less than this is undone as one edit. */
const PAUSE_MS = 1000;

export class Scenario {
  readonly id: string;
  readonly outline = new Task<Outline>();
  #saved: Saved;
  #past = $state.raw<string[]>([]);
  #future = $state.raw<string[]>([]);
  /** As this tab last left it. If another tab has written since, undoing here would wipe that out. */
  #ownText = $state("");
  #typedAt = 0;
  #amending: Promise<unknown> = Promise.resolve();

  // Apart, so that saving anything else asks the engine nothing.
  #name = $derived.by(() => this.saved.name);
  text = $derived.by(() => this.saved.text);
  file: ScenarioFile = $derived({ name: this.#name, text: this.text });
  /** The same, but undefined until it is known to have no mistake. */
  soundFile = $state.raw<ScenarioFile>();

  /** It follows its text for as long as the component that makes it lives. */
  constructor(id: string, saved: Saved) {
    this.id = id;
    this.#saved = saved;
    this.#ownText = saved.text;
    $effect(() => {
      const { file } = this;
      this.soundFile = undefined;
      void this.outline.run(async (watch) => {
        const outline = await call("outline", { file }, watch);
        this.soundFile = outline.isSound ? file : undefined;
        if (outline.title !== untrack(() => this.saved.title)) this.save({ title: outline.title });
        return outline;
      });
      return () => this.outline.stop();
    });
  }

  get saved(): Saved {
    return library.all.get(this.id) ?? this.#saved;
  }

  get canUndo(): boolean {
    return this.#past.length > 0 && this.#ownText === this.text;
  }

  get canRedo(): boolean {
    return this.#future.length > 0 && this.#ownText === this.text;
  }

  get hasMistakes(): boolean {
    return this.outline.value?.isSound === false;
  }

  save(change: Partial<Saved>): void {
    library.change(this.id, change);
  }

  keepRound(round: OpenRound): void {
    this.save({ rounds: { ...this.saved.rounds, [round.round]: round } });
  }

  write(text: string, isTyped = false): void {
    if (text === this.text) return;
    if (this.#ownText !== this.text) [this.#past, this.#typedAt] = [[], 0];
    if (!isTyped || Date.now() - this.#typedAt > PAUSE_MS) this.#past = [...this.#past.slice(-MOST_UNDONE), this.text];
    this.#typedAt = isTyped ? Date.now() : 0;
    this.#future = [];
    this.#ownText = text;
    this.save({ text });
  }

  /** One at a time, each on the text that the last has left. Gives whether it was made. */
  amend(amendment: Amendment): Promise<boolean> {
    const make = async (): Promise<boolean> => {
      const { file } = this;
      const text = await call("amend", { file, amendment });
      if (file.text !== this.text) return make();
      this.write(text);
      return true;
    };
    const made = this.#amending.then(make).catch((fault: unknown) => {
      notices.tell(explain(fault));
      return false;
    });
    this.#amending = made;
    return made;
  }

  undo(): void {
    [this.#past, this.#future] = this.#step(this.#past, this.#future);
  }

  redo(): void {
    [this.#future, this.#past] = this.#step(this.#future, this.#past);
  }

  #step(from: string[], to: string[]): [string[], string[]] {
    const [text, left] = [from.at(-1), this.text];
    if (text === undefined || left !== this.#ownText) return [from, to];
    this.#ownText = text;
    this.#typedAt = 0;
    this.save({ text });
    return [from.slice(0, -1), [...to, left]];
  }
}
