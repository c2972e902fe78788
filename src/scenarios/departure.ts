import type { Transcribed } from "../engine/transcript.js";
import type { Reply } from "../referee/program.js";
import { type Row, rowsOf, withoutSpareRows } from "./compare.js";
import { type Difference, differenceFrom } from "./difference.js";

/** What a program is held to. */
export interface Expectation {
  /** The game as the engine or the solution played it. */
  model: Transcribed;
  /** False where that game was left waiting. */
  ended: boolean;
  saved: readonly Row[];
  freeLineBreaks?: boolean | undefined;
}

export interface Departure {
  message: string;
  difference: Difference | undefined;
}

export const DIFFERS = "The program's output differs.";
export const UNSURE = "We could not tell whether the program was waiting for input.";

export function expectedRows({ saved, model }: Pick<Expectation, "saved" | "model">): Row[] {
  return withoutSpareRows(saved, rowsOf(model.transcript));
}

/** How a program's `game`, which stopped with `reply`, departs from what is expected, if it does. */
export function departureFrom(expectation: Expectation, game: Transcribed, reply: Reply): Departure | undefined {
  const { saved, freeLineBreaks } = expectation;
  const difference =
    differenceFrom(saved, game, freeLineBreaks) && differenceFrom(expectedRows(expectation), game, freeLineBreaks);
  const message = faultOf(reply, game, expectation, difference);
  return message === undefined ? undefined : { message, difference };
}

function faultOf(
  { state, problem }: Reply,
  { typed }: Transcribed,
  { model, ended }: Expectation,
  difference: Difference | undefined,
): string | undefined {
  const last = typed.at(-1);
  const when = last === undefined ? "before any input" : `after "${last.slice(0, 80)}" was typed`;
  if (state === "crashed" || state === "hung" || state === "flooded") {
    const verb = state === "flooded" ? "flooded its output" : state;
    const together = state === "crashed" && /\d\s+-?\d/.test(last ?? "") ? " Those numbers come on one line." : "";
    return `The program ${verb} ${when}${problem ? `: ${problem}` : ""}.${together}`;
  }
  const lines = model.typed.length;
  // An early or late end that only follows from an earlier difference is not the fault.
  if (difference && difference.input.length < typed.length) return DIFFERS;
  if (state === "waiting" && ended) return `The program wants more input ${when}, where the game should have ended.`;
  if (typed.length === lines) return difference && DIFFERS;
  return `The program ended early, ${when}, with ${lines - typed.length} of ${lines} lines left to type.`;
}
