// The workers, and the queue of calls that wait for them.
import loadBrotli, { decompress } from "brotli-dec-wasm/web";
import engineUrl from "../../generated/engine.bin?url";
import type { FromWorker, Outcome, ToWorker } from "./messages";
import EngineWorker from "./worker?worker&inline";

/** In the order in which they are served. Only the first two may use the first worker, which keeps the forms quick. */
export const PACES = ["urgent", "share", "long", "background"] as const;
export type Pace = (typeof PACES)[number];

export interface Watch {
  signal?: AbortSignal;
  onProgress?: (share: number) => void;
}

interface Job extends Watch {
  call: string;
  pace: Pace;
  resolve: (outcome: Outcome) => void;
  reject: (reason: unknown) => void;
}

interface Lane {
  worker: Worker | undefined;
  job: Job | undefined;
}

export class EngineMissing extends Error {}
export class WorkerDied extends Error {}

/** A running call cannot be interrupted, so one that is no longer wanted gets this long to end before its worker is replaced. */
const GRACE_MS = 150;

export const WORKERS = Math.min(Math.max(navigator.hardwareConcurrency, 2), 4);
const lanes: Lane[] = Array.from({ length: WORKERS }, () => ({ worker: undefined, job: undefined }));
let queue: Job[] = [];
let compiled: Promise<WebAssembly.Module> | undefined;

async function compile(): Promise<WebAssembly.Module> {
  try {
    const [packed] = await Promise.all([fetch(engineUrl).then((file) => file.arrayBuffer()), loadBrotli()]);
    return await WebAssembly.compile(decompress(new Uint8Array(packed)) as Uint8Array<ArrayBuffer>);
  } catch (cause) {
    compiled = undefined;
    throw new EngineMissing(String(cause));
  }
}

function retire(lane: Lane): void {
  lane.worker?.terminate();
  lane.worker = lane.job = undefined;
}

function hire(lane: Lane, module: WebAssembly.Module): Worker {
  const worker = new EngineWorker();
  const die = (cause: string): void => {
    lane.job?.reject(new WorkerDied(cause));
    retire(lane);
    dispatch(module);
  };
  worker.onerror = (event) => die(event.message);
  worker.onmessage = ({ data }: MessageEvent<FromWorker>) => {
    if ("crash" in data) return die(data.crash);
    if ("progress" in data) return lane.job?.onProgress?.(data.progress);
    lane.job?.resolve(JSON.parse(data.outcome) as Outcome);
    lane.job = undefined;
    dispatch(module);
  };
  worker.postMessage({ module } satisfies ToWorker);
  return worker;
}

function dispatch(module: WebAssembly.Module): void {
  // What the user has asked for does not wait for what they have not.
  const idler = lanes.find((lane) => lane.job?.pace === "background");
  if (idler?.job && queue.some((job) => job.pace === "long") && lanes.slice(1).every((lane) => lane.job)) {
    queue.push(idler.job);
    retire(idler);
  }
  queue = queue.filter((job) => !job.signal?.aborted).sort((a, b) => PACES.indexOf(a.pace) - PACES.indexOf(b.pace));
  for (const [number, lane] of lanes.entries()) {
    lane.worker ??= hire(lane, module);
    const place = queue.findIndex((job) => number > 0 || job.pace === "urgent" || job.pace === "share");
    if (lane.job || place < 0) continue;
    [lane.job] = queue.splice(place, 1);
    lane.worker.postMessage({ call: lane.job?.call ?? "" } satisfies ToWorker);
  }
}

export async function send(call: string, pace: Pace, watch: Watch): Promise<Outcome> {
  const module = await (compiled ??= compile());
  const { signal } = watch;
  signal?.throwIfAborted();
  const settled = new AbortController();
  return new Promise<Outcome>((resolve, reject) => {
    const job: Job = { call, pace, resolve, reject, ...watch };
    const stop = (): void => {
      const lane = lanes.find((lane) => lane.job === job);
      if (lane) retire(lane);
      dispatch(module);
    };
    const giveUp = (): void => {
      reject(signal?.reason);
      setTimeout(stop, pace === "urgent" || pace === "share" ? GRACE_MS : 0);
    };
    signal?.addEventListener("abort", giveUp, { signal: settled.signal });
    queue.push(job);
    dispatch(module);
  }).finally(() => settled.abort());
}
