import { formatLine } from "../../../engine/messages.js";
import { means, type Said } from "../../../referee/read/sentences.js";
import { figuresIn } from "../../../referee/read/slots.js";
import { isBroken } from "../../../referee/session.js";
import { render } from "../dialogue.js";
import type { Refusal } from "../rules.js";
import type { Model, RangeHearing } from "./model.js";
import { impactIn } from "./read-shots.js";
import type { Turn } from "./round.js";

const NAMES: Readonly<Record<Refusal, string>> = {
  unknownCommand: "an unknown command",
  cannotAdd: "adding something else",
  tooManyTargets: "one target too many",
  tooManyCannons: "one cannon too many",
  invalidCannon: "a cannon that is not there",
};
export const REFUSALS = Object.keys(NAMES) as Refusal[];

/** Each of the five errors has an equal share of the check. */
export function partOf(refusal: Refusal): { name: string; of: number } {
  return { name: refusal, of: REFUSALS.length };
}

/** One of the handout's errors in a turn's output. */
export function handoutErrorIn({ said }: Turn): (Said & { refusal: Refusal }) | undefined {
  return said.flatMap((one) => REFUSALS.filter((id) => means(one, id)).map((refusal) => ({ ...one, refusal })))[0];
}

/** A sentence of a turn that legal play never prints. */
export function unusualIn({ said }: Turn, { ordinary }: Model): Said | undefined {
  return said.find(({ sentence }) => !ordinary.has(sentence.template) && /\p{L}/u.test(sentence.template));
}

/** `errors`, for a move that the rules refuse. False when the game cannot be followed further. */
export function judgeRefusal(hearing: RangeHearing, turn: Turn, refusal: Refusal): boolean {
  const { state, model, referee } = hearing;
  const { end, move } = turn;
  const [command, detail] = turn.exchanges.map(({ typed }) => typed);
  const cause = {
    unknownCommand: `The command "${command}"`,
    cannotAdd: `Adding "${detail}"`,
    tooManyTargets: `Adding a target when there were already ${state.targets.length}`,
    tooManyCannons: `Adding a cannon when there were already ${state.cannons.length}`,
    invalidCannon: `Firing${detail === undefined ? "" : ` cannon ${detail}`}, with ${state.cannons.length} added,`,
  }[refusal];
  const due = render({ type: refusal }, state.rules).map((line) => formatLine(line, referee.messages));
  const wrong = (kind: string, what: string, at?: Said): false =>
    hearing.fail("errors", `${NAMES[refusal]}: ${kind}`, `${cause} ${what}. The handout's answer is "${due}".`, {
      at,
      part: partOf(refusal),
      standsAlone: isBroken(end) || refusal === "unknownCommand" || refusal === "cannotAdd",
    });
  if (isBroken(end)) {
    end.session.blame = "errors";
    return wrong(end.state, `${end.state} the program: ${end.problem}`);
  }
  // With no pieces of one kind, the end may be a fault of `ending`.
  if (turn.ended && ((state.targets[0] && state.cannons[0]) || referee.coverage.count("ends on an error") > 0)) {
    referee.coverage.reach("ends on an error");
    return wrong("ends the game", "ended the game, which should go on");
  }
  const x = move.type === "target" ? move.first.x : move.type === "cannon" ? move.at.x : undefined;
  const listed = figuresIn(turn.status).find(
    ({ value, sentence }) => turn.tookNumbers && value === x && model.ordinary.has(sentence.template),
  );
  const effect = move.type === "fire" ? impactIn(turn, model.impacts)?.at : listed;
  const other = handoutErrorIn(turn);
  if (effect) return wrong("is carried out", "was carried out", effect);
  if (other && !turn.said.some((one) => means(one, refusal)))
    return wrong("gets another error", "got the error for something else", other);
  if (!other && !unusualIn(turn, model)) {
    referee.wording.absent.add(refusal);
    return wrong("gets no error", "printed only lines that legal commands print too");
  }
  hearing.reach("errors", refusal);
  hearing.step(move);
  return true;
}
