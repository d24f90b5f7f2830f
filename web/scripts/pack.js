// Has the engine declare its own types, and compresses it, since not every host does.
import { readFileSync, writeFileSync } from "node:fs";
import { brotliCompressSync, constants } from "node:zlib";
import { declarations, initSync } from "../generated/engine.js";

const module = readFileSync("generated/engine_bg.wasm");
initSync({ module });
writeFileSync("generated/calls.ts", declarations());
// Brotli makes it a quarter smaller than gzip does. Under the name `.br`, some hosts would have the browser unpack it.
const params = { [constants.BROTLI_PARAM_QUALITY]: 10, [constants.BROTLI_PARAM_LGWIN]: 23 };
writeFileSync("generated/engine.bin", brotliCompressSync(module, { params }));
