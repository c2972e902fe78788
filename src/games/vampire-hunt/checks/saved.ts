import { turnOf } from "../../../referee/converse/conversation.js";
import { PROMPTS } from "../../../referee/english.js";
import type { Grader } from "../../../referee/grader.js";
import type { Session } from "../../../referee/session.js";
import type { VampireRules } from "../settings.js";
import { learnModel, readHunt } from "./facts.js";
import { Cave, type Hunt } from "./hunt.js";
import { judgeHunts } from "./judge.js";

export const saved: NonNullable<Grader<VampireRules>["saved"]> = {
  prompts: ["cheatPrompt", "guessPrompt"],
  endings: ["bite", "death"],
  question: PROMPTS.guess,
  answer: /^(?:\d{1,3}(?:[ ,]+\d{1,3})?|y|n|yes|no)$/i,
  judge(referee, sessions) {
    const cave = new Cave(referee);
    const hunts = sessions.flatMap((session) => toHunt(session, cave) ?? []);
    const model = learnModel(hunts, cave);
    judgeHunts(
      cave,
      hunts.map((hunt) => readHunt(hunt, model, cave)),
    );
  },
};

// Reading stops at input whose handling the handout does not define.
function toHunt(session: Session, cave: Cave): Hunt | undefined {
  const [, { typed = "" } = {}, ...rest] = session.exchanges;
  session.trial = !/^(?:[01]|y|n|yes|no)$/i.test(typed);
  if (session.trial) return undefined;
  const hunt: Hunt = { cheated: /^[1y]/i.test(typed), setup: turnOf(session.exchanges.slice(0, 2)), guesses: [] };
  while (rest.length > 0 && !session.trial) {
    const exchanges = rest.splice(0, /[ ,]/.test(rest[0]?.typed ?? "") ? 1 : 2);
    const [x = 0, y, more] = exchanges.flatMap((one) => (one.typed ?? "").split(/[ ,]+/).map(Number));
    session.trial = more !== undefined || !Number.isInteger(x + (y ?? 0)) || !cave.has({ x, y: y ?? 0 });
    if (y !== undefined && !session.trial) hunt.guesses.push(cave.guessOf({ x, y }, turnOf(exchanges)));
  }
  return hunt;
}
