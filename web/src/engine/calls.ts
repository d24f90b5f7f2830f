// The core's calls, with their types.
import type { Calls } from "../../generated/calls";
import { settings } from "../state/settings.svelte";
import { EngineMissing, send, type Pace, type Watch } from "./pool";

export type * from "../../generated/calls";
export type { Watch };

/** The core's own words on why it cannot answer. */
export class Refusal extends Error {}

const LONG: (keyof Calls)[] = ["zones", "night", "campaign", "worth", "review", "tuning", "moved"];

/** Within an effect, it is asked again when the language or the room for charts changes. */
export async function call<Name extends keyof Calls>(
  name: Name,
  ask: Calls[Name]["ask"],
  watch: Watch = {},
  pace: Pace = LONG.includes(name) ? "long" : "urgent",
): Promise<Calls[Name]["reply"]> {
  const outcome = await send(
    JSON.stringify({ name, ask, lang: settings.lang, width: settings.chartWidth }),
    pace,
    watch,
  );
  if ("refusal" in outcome) throw new Refusal(outcome.refusal);
  if ("fault" in outcome) throw new Error(outcome.fault);
  return outcome.reply as Calls[Name]["reply"];
}

export function explain(fault: unknown): string {
  if (fault instanceof Refusal) return fault.message;
  return fault instanceof EngineMissing ? settings.words.engineMissing : settings.words.workerDied;
}
