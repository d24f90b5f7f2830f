import type { Table } from "../../engine/calls";
import type { OpenRound } from "../../state/library.svelte";

/** What was given for this round, less whatever an edit of the scenario has since made meaningless. */
export function fitted(saved: OpenRound | undefined, { round, turns }: Table): OpenRound {
  const given = saved ?? { round, actions: [], replies: [], changes: [], isBegun: false, rollsTheRest: false };
  const gone = given.actions.filter(({ who }) => !turns.some((turn) => turn.who === who));
  const kept = given.actions.filter((declared) => !gone.includes(declared));
  const isStillPossible = ({ who, action }: OpenRound["actions"][number]): boolean =>
    !action || turns.some((turn) => turn.who === who && turn.actions.some(({ value }) => value === action));
  const added = turns.filter((turn) => !kept.some(({ who }) => who === turn.who));
  return {
    ...given,
    actions: [
      ...kept.map((declared) => (isStillPossible(declared) ? declared : { ...declared, action: "" })),
      ...added.map(({ who }) => ({ who, action: "", improvised: null })),
    ],
    replies: given.replies.filter(({ key }) => !gone.some(({ who }) => key.startsWith(`${who}.`))),
    // The GM must see that a declaration is missing before the round goes on without it.
    isBegun: given.isBegun && added.length === 0 && kept.every(isStillPossible),
  };
}

/** Only to tell whether a text has changed. */
export function hashOf(text: string): number {
  return [...text].reduce((hash, letter) => Math.imul(hash, 31) + (letter.codePointAt(0) ?? 0), 0) | 0;
}
