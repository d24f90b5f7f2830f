export type ToWorker = { module: WebAssembly.Module } | { call: string };

/** A worker that has crashed must not be used again. */
export type FromWorker = { progress: number } | { outcome: string } | { crash: string };

export type Outcome = { reply: unknown } | { refusal: string } | { fault: string };
