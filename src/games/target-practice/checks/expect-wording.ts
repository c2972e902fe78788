import { BLANK_LINE } from "../../../engine/messages.js";
import { ANY_LINE, asked, type Expected, questionsFor } from "../../../referee/expected-text.js";
import { dialogue, render } from "../dialogue.js";
import type { Point } from "../physics.js";
import { emptyField, endingOf, type TargetEvent, type TargetMove, type TargetState } from "../rules.js";

const COMMAND_PROMPT = asked({ prompt: { message: "commandPrompt" } });
export const OPENING: Expected[] = [{ message: "welcome" }, ...COMMAND_PROMPT];

/** The questions that follow a move's command word. Where the handout leaves one open, it is optional. */
export function questionsOf(before: TargetState, move: TargetMove): Expected[] {
  const [, ...engine] = questionsFor(dialogue, before, move);
  if (move.type === "fire" && before.cannons.length === 0) return [{ optional: engine.flat() }];
  // A program may ask for all of a move's numbers before it refuses the move.
  const roomy = {
    ...emptyField({ ...before.rules, maxCannons: Infinity, maxTargets: Infinity }),
    cannons: [{ at: { x: 0, y: 0 }, shots: 1 }],
  };
  const [, ...all] = questionsFor(dialogue, roomy, move.type === "fire" ? { ...move, cannon: 0 } : move);
  return [...engine.flat(), { optional: all.slice(engine.length).flat() }];
}

/** What the engine prints for a move's events, and up to the next command. */
export function resultOf(after: TargetState, events: readonly TargetEvent[]): Expected[] {
  const { rules, targets, cannons } = after;
  const carriedOut = events.some(({ type }) => type === "targetAdded" || type === "cannonAdded" || type === "impact");
  const again = targets.map((_, number) => ({ optional: render({ type: "targetHit", number }, rules) }));
  const results = events.flatMap((event) => {
    const lines = render(event.type === "impact" ? { ...event, at: wholeNumbers(event.at) } : event, rules);
    return event.type === "impact" ? [...lines, ...again] : lines;
  });
  const miss = events.at(-1)?.type === "impact" ? [ANY_LINE] : [];
  const status = render({ type: "status", targets, cannons }, rules);
  const ending = endingOf(after);
  const rest =
    ending === undefined
      ? [carriedOut ? BLANK_LINE : { optional: [BLANK_LINE] }, ...COMMAND_PROMPT]
      : render({ type: ending }, rules);
  return [...results, ...miss, ...(carriedOut ? status : [{ optional: status }]), ...rest];
}

function wholeNumbers({ x, y }: Point): Point {
  return { x: x | 0, y: y | 0 };
}
