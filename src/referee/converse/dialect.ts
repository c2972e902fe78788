import type { Exchange, Session } from "../session.js";

/** A game that tried one way of typing, and how far that got. */
export interface Trial {
  session: Session;
  stage: number;
}

const BAD_INPUT = /InputMismatch|NumberFormat|ValueError|invalid_argument/;

/** Tries each of `ways` until one reaches `goal`, and gives the first that got furthest, or else `best`. */
export async function bestTrial<Way, Result extends Trial>(
  ways: readonly Way[],
  goal: number,
  attempt: (way: Way) => Promise<Result>,
  best?: Result,
): Promise<Result> {
  let last = best;
  for (const way of ways) {
    if (last !== undefined && (last.stage >= goal || last.session.last.state === "hung")) break;
    last = await attempt(way);
    last.session.trial = true;
    if (best === undefined || last.stage > best.stage) best = last;
  }
  return best as Result;
}

/** True when the program died of reading text that it did not expect, which may be our doing. */
export function chokedOnInput({ thrown = "" }: Exchange): boolean {
  return BAD_INPUT.test(thrown);
}
