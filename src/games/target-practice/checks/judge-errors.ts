import { formatLine } from "../../../engine/messages.js";
import { figuresIn, means, type Said } from "../../../referee/sentences.js";
import { endOf, isBroken } from "../../../referee/session.js";
import { hasEnded } from "../../../referee/side-questions.js";
import { render } from "../dialogue.js";
import type { Refusal } from "../rules.js";
import type { Hearing } from "./judge-context.js";
import { impactIn } from "./read-impact.js";

export const REFUSALS: readonly Refusal[] = [
  "unknownCommand",
  "cannotAdd",
  "tooManyTargets",
  "tooManyCannons",
  "invalidCannon",
];

/** One of the handout's errors in this turn's output. */
export function handoutErrorIn({
  model,
  turn,
}: Pick<Hearing, "model" | "turn">): { refusal: Refusal; said: Said } | undefined {
  const errors = model.reader
    .of(turn.exchanges)
    .flatMap((said) => REFUSALS.filter((id) => means(said, id)).map((refusal) => ({ refusal, said })));
  return errors[0];
}

/** A sentence of this turn that legal play never prints. */
export function unusualSentenceIn({ model, turn }: Hearing): Said | undefined {
  return model.reader
    .of(turn.exchanges)
    .find(({ sentence }) => !model.ordinary.has(sentence.template) && /\p{L}/u.test(sentence.template));
}

/** `errors`, for a move that the rules refuse. False when the game cannot be followed further. */
export function judgeRefusal(hearing: Hearing, refusal: Refusal): boolean {
  const { turn, field, model, referee, fail, reached } = hearing;
  const end = endOf(turn);
  const cause = causeOf(hearing, refusal);
  const [line] = render({ type: refusal }, field.rules);
  const expected = `The handout's answer is "${line && formatLine(line, referee.messages)}".`;
  const wrong = (kind: string, what: string, at?: Said): false => {
    fail("errors", { kind: `${NAMES[refusal]}: ${kind}`, message: `${cause} ${what} ${expected}`, at });
    return false;
  };
  if (end.state === "unsure") return false;
  if (isBroken(end)) {
    end.session.blame = "errors";
    return wrong(end.state, `${end.state} the program: ${end.problem}.`);
  }
  const bare = field.targets.length === 0 || field.cannons.length === 0;
  if (hasEnded(end) && (!bare || reached.has("ends on an error"))) {
    reached.add("ends on an error");
    return wrong("ends the game", "ended the game, which should go on.");
  }
  const said = model.reader.of(turn.exchanges);
  const other = handoutErrorIn(hearing);
  if (tookEffect(hearing)) return wrong("is carried out", "was carried out.");
  if (other !== undefined && !said.some((one) => means(one, refusal)))
    return wrong("gets another error", "got the error for something else.", other.said);
  if (other === undefined && unusualSentenceIn(hearing) === undefined)
    return wrong("gets no error", "printed nothing that legal commands do not.");
  reached.add(refusal);
  return true;
}

const NAMES: Readonly<Record<Refusal, string>> = {
  unknownCommand: "an unknown command",
  cannotAdd: "adding something else",
  tooManyTargets: "one target too many",
  tooManyCannons: "one cannon too many",
  invalidCannon: "a cannon that is not there",
};

function causeOf({ turn, field }: Hearing, refusal: Refusal): string {
  const [command, detail] = turn.exchanges.map(({ typed }) => typed);
  if (refusal === "unknownCommand") return `The command "${command}"`;
  if (refusal === "cannotAdd") return `Adding "${detail}"`;
  if (refusal === "tooManyTargets") return `Adding a target when there were already ${field.targets.length}`;
  if (refusal === "tooManyCannons") return `Adding a cannon when there were already ${field.cannons.length}`;
  return `Firing${detail === undefined ? "" : ` cannon ${detail}`}, with ${field.cannons.length} added,`;
}

function tookEffect({ turn, model }: Hearing): boolean {
  const { move } = turn;
  if (move.type === "fire") return impactIn(turn, model.impact, model.reader) !== undefined;
  const x = move.type === "target" ? move.first.x : move.type === "cannon" ? move.at.x : undefined;
  const figures = figuresIn(model.reader.in(endOf(turn)));
  return (
    turn.tookNumbers && figures.some(({ value, sentence }) => value === x && model.ordinary.has(sentence.template))
  );
}
