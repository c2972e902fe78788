import type { Grader } from "../../../referee/grader.js";
import { SentenceReader } from "../../../referee/sentences.js";
import type { Exchange, Session } from "../../../referee/session.js";
import { emptyField, refuse, type TargetMove } from "../rules.js";
import type { TargetRules } from "../settings.js";
import { judgeRounds } from "./judge.js";
import { REFUSALS } from "./judge-errors.js";
import { learnModel } from "./model.js";
import type { Round, Turn } from "./round.js";

export const saved: NonNullable<Grader<TargetRules>["saved"]> = {
  prompts: [
    "commandPrompt",
    "piecePrompt",
    "xPrompt",
    "yPrompt",
    "shotsPrompt",
    "cannonPrompt",
    "bearingPrompt",
    "declinationPrompt",
  ],
  endings: ["allHit", "allEmpty"],
  question:
    /\badd\b.*\bfire\b|cannon.*target.*[?:>]\s*$|(?:\b[xy]\b|which|how many|number of|bearing|decl|corner).*[?:>]\s*$/i,
  answer: /^(?:[a-z]+|-?[\d.]+(?:[ ,]+-?[\d.]+)?)$/i,
  judge(referee, sessions) {
    const reader = new SentenceReader(referee.messages);
    const rounds = sessions.map((session) => toRound(session, reader, referee.rules));
    if (!rounds.some(({ turns }) => turns.some(({ move }) => move.type !== "unknownCommand"))) return;
    const reached = judgeRounds(referee, rounds, learnModel(rounds, reader, referee.rules, 0));
    const shown = {
      add: reached.has("listing"),
      hits: reached.has("hit"),
      shots: reached.has("count"),
      errors: REFUSALS.some((refusal) => reached.has(refusal)),
      ending: ["exit", "allHit", "allEmpty"].some((ending) => reached.has(ending)),
    };
    for (const [check, seen] of Object.entries(shown))
      if (seen) referee.pass(check, "What this text shows follows the rules.");
  },
};

// Reading stops at input whose handling the handout does not define.
function toRound(session: Session, reader: SentenceReader, rules: TargetRules): Round {
  const groups: Exchange[][] = [];
  session.exchanges.slice(1).forEach((exchange, index) => {
    const prompt = reader.promptOf(session.exchanges[index] as Exchange);
    if (index === 0 || prompt === reader.promptOf(session.opening)) groups.push([]);
    groups.at(-1)?.push(exchange);
  });
  const turns: Turn[] = [];
  for (const exchanges of groups) {
    const turn = toTurn(exchanges);
    session.trial = turn === undefined || refuse(emptyField(rules), turn.move) !== undefined;
    if (turn === undefined || session.trial) break;
    turns.push(turn);
  }
  return { session, turns };
}

function toTurn(exchanges: Exchange[]): Turn | undefined {
  const [command = "", detail = "", ...rest] = exchanges.flatMap(({ typed = "" }) => typed.split(/[ ,]+/));
  const [a = 0, b = 0, c = 0, d = 0] = rest.map(Number);
  const turn = (move: TargetMove, numbers: number): Turn | undefined =>
    rest.length === 0 || rest.length === numbers ? { move, exchanges, tookNumbers: rest.length > 0 } : undefined;
  // A program may or may not take "ADD" for "add".
  if ([command, detail].some((word) => word !== word.toLowerCase())) return undefined;
  if (command === "fire") return turn({ type: "fire", cannon: Number(detail), bearing: a, declination: b }, 2);
  if (command !== "add") return turn({ type: command === "exit" ? "exit" : "unknownCommand" }, 0);
  if (detail === "target") return turn({ type: "target", first: { x: a, y: b }, second: { x: c, y: d } }, 4);
  return detail === "cannon"
    ? turn({ type: "cannon", at: { x: a, y: b }, shots: c }, 3)
    : turn({ type: "cannotAdd" }, rest.length);
}
