import type { Grader } from "../../../referee/grader.js";
import type { Session } from "../../../referee/session.js";
import type { VampireRules } from "../settings.js";
import { learnModel, readHunt } from "./facts.js";
import { caveOf, type Hunt } from "./hunt.js";
import { judgeLogic } from "./judge.js";

export const saved: NonNullable<Grader<VampireRules>["saved"]> = {
  prompts: ["cheatPrompt", "guessPrompt"],
  endings: ["bite", "death"],
  question: /cheat|\b[xy]\b.*[?:>]\s*$|guess.*[?:>]\s*$|coordinate|\bwhere\b.*[?:>]\s*$/i,
  answer: /^(?:\d{1,3}(?:[ ,]+\d{1,3})?|y|n|yes|no)$/i,
  judge(referee, sessions) {
    const cave = caveOf(referee);
    const hunts = sessions.map((session) => toHunt(session, referee.rules));
    const model = learnModel(hunts, cave);
    const games = hunts.map((hunt) => readHunt(hunt, model, cave));
    const readable = games.filter(({ hunt }) => hunt.setup.length > 0);
    judgeLogic(referee, readable, cave, false);
  },
};

// Reading stops at input whose handling the handout does not define.
function toHunt(session: Session, { caveSize }: VampireRules): Hunt {
  const [, answer, ...rest] = session.exchanges;
  const hunt: Hunt = {
    session,
    cheated: /^[1y]/i.test(answer?.typed ?? ""),
    setup: session.exchanges.slice(0, 2),
    guesses: [],
  };
  if (!/^(?:[01]|y|n|yes|no)$/i.test(answer?.typed ?? "")) {
    session.trial = true;
    return { ...hunt, cheated: undefined, setup: [] };
  }
  let pending: typeof rest = [];
  for (const exchange of rest) {
    pending.push(exchange);
    const numbers = pending.flatMap(({ typed = "" }) => typed.split(/[ ,]+/).map(Number));
    session.trial =
      numbers.length > 2 || !numbers.every((value) => Number.isInteger(value) && value >= 0 && value < caveSize);
    if (session.trial) break;
    const [x, y] = numbers;
    if (x === undefined || y === undefined) continue;
    hunt.guesses.push({ x, y, exchanges: pending });
    pending = [];
  }
  return hunt;
}
