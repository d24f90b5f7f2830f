// One instance of the engine. It answers one call at a time.
import { call, initSync } from "../../generated/engine.js";
import type { FromWorker, ToWorker } from "./messages";

function tell(message: FromWorker): void {
  self.postMessage(message);
}

Object.assign(globalThis, { reportProgress: (progress: number) => tell({ progress }) });

self.onmessage = ({ data }: MessageEvent<ToWorker>): void => {
  try {
    if ("module" in data) initSync({ module: data.module });
    else tell({ outcome: call(data.call) });
  } catch (fault) {
    tell({ crash: String(fault) });
  }
};
