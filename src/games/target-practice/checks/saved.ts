import { turnOf } from "../../../referee/converse/conversation.js";
import { PROMPTS } from "../../../referee/english.js";
import type { Grader } from "../../../referee/grader.js";
import type { Session } from "../../../referee/session.js";
import { dialogue } from "../dialogue.js";
import { refuse, type TargetMove } from "../rules.js";
import type { TargetRules } from "../settings.js";
import { judgeRounds } from "./judge.js";
import { REFUSALS } from "./judge-errors.js";
import { Model } from "./model.js";
import { numbersOf } from "./numbers.js";
import { type RangeReferee, Round } from "./round.js";

const SHOWN_BY = {
  add: ["listing"],
  hits: ["hit"],
  shots: ["count"],
  errors: REFUSALS,
  ending: ["exit", "allHit", "allEmpty"],
};

export const saved: NonNullable<Grader<TargetRules>["saved"]> = {
  prompts: Object.keys(dialogue.messages).filter((id) => id.endsWith("Prompt")),
  endings: ["allHit", "allEmpty"],
  question: PROMPTS.command,
  answer: /^(?:[a-z]+|-?[\d.]+(?:[ ,]+-?[\d.]+)?)$/i,
  judge(referee, sessions) {
    const rounds = sessions.map((session) => toRound(session, referee));
    if (!rounds.some(({ turns }) => turns.some(({ move }) => move.type !== "unknownCommand"))) return;
    judgeRounds(referee, rounds, new Model(rounds, 0));
    for (const [check, rules] of Object.entries(SHOWN_BY))
      if (rules.some((rule) => referee.coverage.covers(check, rule)))
        referee.pass(check, "What this text shows follows the rules.");
  },
};

// Reading stops at input whose handling the handout does not define. A program may or may not take "ADD" for "add".
function toRound(session: Session, referee: RangeReferee): Round {
  const round = new Round(referee, turnOf([session.opening]));
  const rest = session.exchanges.slice(1);
  const commandPrompt = referee.reader.promptOf(session.opening);
  while (rest.length > 0 && !session.trial) {
    const exchanges = rest.splice(
      0,
      rest.findIndex((one) => referee.reader.promptOf(one) === commandPrompt) + 1 || rest.length,
    );
    const [command = "", detail = "", ...numbers] = exchanges.flatMap(({ typed = "" }) => typed.split(/[ ,]+/));
    const move = moveOf(command, detail, numbers.map(Number));
    const isCounted =
      numbers.length === 0 ||
      move.type === "cannotAdd" ||
      (command !== "exit" && numbers.length === numbersOf(move).length);
    session.trial = !isCounted || /\p{Lu}/u.test(command + detail) || refuse(round.field, move) !== undefined;
    if (!session.trial) round.add(move, turnOf(exchanges), numbers.length > 0);
  }
  return round;
}

function moveOf(command: string, detail: string, [a = 0, b = 0, c = 0, d = 0]: readonly number[]): TargetMove {
  if (command === "fire") return { type: "fire", cannon: Number(detail), bearing: a, declination: b };
  if (command !== "add") return { type: command === "exit" ? "exit" : "unknownCommand" };
  if (detail === "target") return { type: "target", first: { x: a, y: b }, second: { x: c, y: d } };
  return detail === "cannon" ? { type: "cannon", at: { x: a, y: b }, shots: c } : { type: "cannotAdd" };
}
