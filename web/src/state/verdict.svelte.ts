// The answer that follows every edit. A rough one comes first, and more games sharpen it.
import { call, type Outline, type ScenarioFile, type Shown, type Watch } from "../engine/calls";
import { WORKERS } from "../engine/pool";
import type { Scenario } from "./scenario.svelte";
import { Task } from "./task.svelte";

const FIRST_LOOK = 1_000;
/** Enough for ±1 point. */
const ROUGH = 10_000;
const SHARP = 100_000;
/** A first look is shown if the rough answer would take longer than this, and a sharp one is given up beyond the next. */
const PATIENCE_MS = 700;
const LONGEST_MS = 60_000;
/** A share is about this long, so that an edit soon finds a worker free. */
const SHARE_MS = 60;

/** The games of one run, shared out among the workers. */
class Run {
  shares: string[] = [];
  games = 0;
  #msForAGame = 0;

  constructor(
    readonly file: ScenarioFile,
    readonly watch: Watch,
  ) {}

  /** At the pace so far. */
  msFor(games: number): number {
    return (games * this.#msForAGame) / WORKERS;
  }

  async playUpTo(target: number): Promise<void> {
    const { file, watch } = this;
    const work = async (): Promise<void> => {
      while (this.games < target) {
        const fitting = this.#msForAGame > 0 ? SHARE_MS / this.#msForAGame : FIRST_LOOK / WORKERS;
        const [after, began] = [this.games, performance.now()];
        const games = Math.ceil(Math.min(fitting, Math.max((target - after) / WORKERS, 500), target - after));
        this.games += games;
        this.shares.push(await call("share", { file, after, games }, { signal: watch.signal }, "share"));
        this.#msForAGame = (performance.now() - began) / games;
      }
    };
    await Promise.all(Array.from({ length: WORKERS }, work));
  }
}

export class Verdict {
  readonly answer = new Task<Shown>();
  /** The last answer that had its details, which a rough one lacks. */
  details = $state.raw<Shown>();
  areDetailsStale = $state(false);
  /** How far the last edit moved it. */
  moved = $state("");
  isPractising = $state(false);
  #answered: ScenarioFile | undefined;
  #beforeTheEdit: ScenarioFile | undefined;

  /** It follows the scenario for as long as the component that makes it lives. */
  constructor(scenario: Scenario, isWanted: () => boolean) {
    let finished: ScenarioFile | undefined;
    $effect(() => {
      const [file, outline] = [scenario.soundFile, scenario.outline.value];
      if (file && file === finished) return;
      this.answer.outdate();
      this.areDetailsStale = true;
      this.moved = "";
      finished = undefined;
      if (!file || !outline || !isWanted()) return;
      void this.answer
        .run((watch) => this.#sharpen(file, outline, watch))
        .then((isDone) => isDone && (finished = file));
      return () => this.answer.stop();
    });
  }

  async #sharpen(file: ScenarioFile, outline: Outline, watch: Required<Watch>): Promise<Shown> {
    const run = new Run(file, watch);
    const verdict = (withDetails: boolean, withSkilledPlay = false): Promise<Shown> => {
      const ask = { file, games: run.games, shares: run.shares, withDetails, withSkilledPlay };
      return call("verdict", ask, watch, withSkilledPlay ? "background" : withDetails ? "long" : "urgent");
    };
    this.isPractising = outline.needsPractice;
    if (outline.needsPractice) {
      run.games = SHARP;
      return this.#withDetails(await verdict(true));
    }
    await run.playUpTo(FIRST_LOOK);
    if (run.msFor(ROUGH) > PATIENCE_MS) this.answer.show(await verdict(false));
    await run.playUpTo(ROUGH);
    this.answer.show(await verdict(false));

    if (this.#answered?.text !== file.text) this.#beforeTheEdit = this.#answered;
    this.#answered = file;
    const before = this.#beforeTheEdit;
    if (before && !outline.hasEnded) this.moved = await call("moved", { before, after: file, games: ROUGH }, watch);

    if (run.msFor(SHARP) < LONGEST_MS) await run.playUpTo(SHARP);
    const sharp = this.#withDetails(await verdict(true));
    if (!outline.hasSkilledPlay) return sharp;
    this.answer.show(sharp);
    this.isPractising = true;
    return this.#withDetails(await verdict(true, true));
  }

  #withDetails(shown: Shown): Shown {
    this.details = shown;
    this.areDetailsStale = false;
    return shown;
  }
}
