import { turnOf } from "../../../referee/converse/conversation.js";
import { breakBefore } from "../../../referee/converse/saved-games.js";
import { PROMPTS } from "../../../referee/english.js";
import type { Grader } from "../../../referee/grader.js";
import type { Session } from "../../../referee/session.js";
import { SPECIES } from "../damage.js";
import { letterOf } from "../dialogue.js";
import { END_OF_ROSTER } from "../rules.js";
import type { BattleRules } from "../settings.js";
import { type Battle, battleReader } from "./battle.js";
import { concludeBattles, followBattles } from "./judge.js";
import { Model } from "./model.js";

export const saved: NonNullable<Grader<BattleRules>["saved"]> = {
  prompts: ["namePrompt", "speciesPrompt", "actionPrompt", "opponentPrompt"],
  endings: ["winner"],
  question: PROMPTS.choice,
  answer: /^\p{L}+$/u,
  // The handout's own sample has lost its line breaks.
  restoreLines: (text, { damage: _, ...messages }) => breakBefore(Object.values(messages), text),
  judge(referee, sessions) {
    const battles = sessions.map(toBattle);
    const names = [...new Set(battles.flatMap(({ entrants }) => entrants.map(({ name }) => name)))];
    referee.reader = battleReader(referee.messages, names.length > 0 ? names : undefined);
    const begun = battles.filter(({ start }) => start);
    concludeBattles(referee, followBattles(referee, begun, new Model(battles, referee.reader)), 0);
  },
};

// Reading stops at input whose handling the handout does not define, and at a name that could be taken for another word.
function toBattle(session: Session): Battle {
  const battle: Battle = { opening: turnOf([session.opening]), entrants: [], turns: [] };
  const rest = session.exchanges.slice(1);
  const taken = session.messages
    .join(" ")
    .toLowerCase()
    .split(/\P{L}+/u);
  const typed = (): [string, string] => [rest[0]?.typed ?? "", rest[1]?.typed ?? ""];
  session.trial = true;
  while (typed()[0].toLowerCase() !== END_OF_ROSTER) {
    const [name, letter] = typed();
    const species = SPECIES.find((kind) => letterOf(kind) === letter.toLowerCase());
    if (species === undefined || taken.includes(name.toLowerCase()) || !/^\p{L}[^.!?;]{1,60}$/u.test(name))
      return battle;
    taken.push(name.toLowerCase());
    battle.entrants.push({ ...turnOf(rest.splice(0, 2)), name, species, letter });
  }
  if (battle.entrants.length < 2) return battle;
  battle.start = turnOf(rest.splice(0, /species.*\s*$/i.test(rest[0]?.output ?? "") ? 2 : 1));
  while (rest.length > 0) {
    const [letter, name] = typed();
    const action = (["attack", "pass", "quit"] as const).find((one) => letterOf(one) === letter.toLowerCase());
    const target = battle.entrants.find((one) => action === "attack" && one.name === name)?.name;
    if (action === undefined || (action === "attack" && target === undefined)) return battle;
    battle.turns.push({ ...turnOf(rest.splice(0, target ? 2 : 1)), action, letter, target });
  }
  session.trial = false;
  return battle;
}
