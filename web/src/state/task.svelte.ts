import { explain, type ScenarioFile, type Watch } from "../engine/calls";

/** Something that is asked of the engine. Asking again cancels what was asked before, whose answer stays as stale. */
export class Task<Value> {
  value = $state.raw<Value>();
  error = $state("");
  isBusy = $state(false);
  isStale = $state(false);
  progress = $state(0);
  #running: AbortController | undefined;

  /** Gives whether it came to an answer. */
  async run(work: (watch: Required<Watch>) => Promise<Value>): Promise<boolean> {
    this.outdate();
    const { signal } = (this.#running = new AbortController());
    this.isBusy = true;
    this.error = "";
    this.progress = 0;
    try {
      const value = await work({ signal, onProgress: (share) => !signal.aborted && (this.progress = share) });
      signal.throwIfAborted();
      this.show(value);
      return true;
    } catch (fault) {
      if (!signal.aborted) this.error = explain(fault);
      return false;
    } finally {
      if (!signal.aborted) this.isBusy = false;
    }
  }

  /** For a rough answer, while the work goes on. */
  show(value: Value): void {
    this.value = value;
    this.isStale = false;
  }

  stop(): void {
    this.#running?.abort();
    this.isBusy = false;
  }

  outdate(): void {
    this.stop();
    this.isStale = true;
  }

  clear(): void {
    this.stop();
    this.value = undefined;
    this.error = "";
  }
}

/** As `following`, for a scenario that may have mistakes for now. */
export function followingFile<Value>(
  soundFile: () => ScenarioFile | undefined,
  work: (file: ScenarioFile, watch: Required<Watch>) => Promise<Value>,
): Task<Value> {
  const task = new Task<Value>();
  $effect(() => {
    const file = soundFile();
    if (file) void task.run((watch) => work(file, watch));
    return () => task.outdate();
  });
  return task;
}

/** A task that follows whatever `work` reads before it first waits, for as long as the component lives. */
export function following<Value>(work: (watch: Required<Watch>) => Promise<Value>): Task<Value> {
  const task = new Task<Value>();
  $effect(() => {
    void task.run(work);
    return () => task.stop();
  });
  return task;
}
