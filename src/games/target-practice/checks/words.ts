import { BLANK_LINE } from "../../../engine/messages.js";
import type { Due } from "../../../referee/judge/hearing.js";
import { ANY_LINE, type Expected, questionsFor, withPairings } from "../../../referee/wording/expected-text.js";
import { dialogue, render } from "../dialogue.js";
import { emptyField, type TargetEvent } from "../rules.js";
import { unusualIn } from "./judge-errors.js";
import type { RangeHearing } from "./model.js";
import { readHits } from "./read-hits.js";
import { countsIn, impactIn } from "./read-shots.js";
import type { Turn } from "./round.js";

/** What the engine prints for a turn. What the handout leaves open is optional. */
export function wordsOf(
  { state, model }: RangeHearing,
  due: Due<TargetEvent>,
  turn: Turn,
  isLast: boolean,
): Expected[] | undefined {
  const { rules, targets, ending } = state;
  const { move, before } = turn;
  if (move.type === "exit" || (isLast && !turn.tookNumbers && turn.end.state !== "exited")) return undefined;
  // A program may ask for all of a move's numbers before it refuses the move, or for none.
  const roomy = {
    ...emptyField({ ...rules, maxCannons: 2, maxTargets: 2 }),
    cannons: [{ at: { x: 0, y: 0 }, shots: 1 }],
  };
  const all = questionsFor(dialogue, roomy, move.type === "fire" ? { ...move, cannon: 0 } : move)
    .slice(1)
    .flat();
  const asked = move.type === "fire" && before.cannons.length === 0 ? [{ optional: due.questions }] : due.questions;
  const events = due.events.slice(0, -2);
  const isDone = events.some(({ type }) => type === "targetAdded" || type === "cannonAdded" || type === "impact");
  const again = targets.map((_, number) => ({ optional: render({ type: "targetHit", number }, rules) }));
  const results = events.flatMap((event) => [...render(event, rules), ...(event.type === "impact" ? again : [])]);
  const status = render({ ...state, type: "status" }, rules);
  const close =
    ending && ending !== "exit" ? render({ type: ending }, rules) : [isDone ? BLANK_LINE : { optional: [BLANK_LINE] }];
  const rest = [
    ...(events.at(-1)?.type === "impact" ? [ANY_LINE] : []),
    ...(isDone ? status : [{ optional: status }]),
    ...close,
  ];
  const { announced, marked, cheer } = readHits(turn, model.hits, model.labels.target);
  return withPairings([...asked, { optional: all.slice(due.questions.length) }, ...results, ...rest, ...due.next], {
    impact: impactIn(turn, model.impacts)?.at,
    targetHit: [...announced.values()][0] ?? cheer,
    hitTargetRow: [...(marked?.values() ?? [])][0],
    cannonRow: countsIn(turn, model.counts, model.labels.cannon).get(0),
    [isDone ? "" : (events[0]?.type ?? "")]: unusualIn(turn, model),
  });
}
