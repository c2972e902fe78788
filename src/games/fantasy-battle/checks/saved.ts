import { type Messages, PLACEHOLDER } from "../../../engine/messages.js";
import { escapePattern } from "../../../referee/expected-text.js";
import type { Grader } from "../../../referee/grader.js";
import type { Session } from "../../../referee/session.js";
import { SPECIES } from "../damage.js";
import { letterOf } from "../dialogue.js";
import { END_OF_ROSTER } from "../rules.js";
import type { BattleRules } from "../settings.js";
import { type Battle, battleReader } from "./battle.js";
import { concludeBattles, followBattles } from "./judge.js";
import { learnModel } from "./model.js";

const PROMPTS = ["namePrompt", "speciesPrompt", "actionPrompt", "opponentPrompt"];
const ACTIONS = ["attack", "pass", "quit"] as const;

export const saved: NonNullable<Grader<BattleRules>["saved"]> = {
  prompts: PROMPTS,
  endings: ["winner"],
  question:
    /\bname\b.*\bquit\b|species.*[?:>]\s*$|alrog.*uman|ttack.*ass.*uit|(?:selection|choice|\bwho\b|\bwhich\b|\bwhom\b).*[?:>]\s*$/i,
  answer: /^\p{L}+$/u,
  restoreLines,
  judge(referee, sessions) {
    const battles = sessions.map((session) => toBattle(session, referee.messages));
    const names = [...new Set(battles.flatMap(({ entrants }) => entrants.map(({ name }) => name)))];
    const model = learnModel(battles, battleReader(referee.messages, names.length > 0 ? names : undefined));
    concludeBattles(
      referee,
      followBattles(
        referee,
        battles.filter(({ start }) => start.length > 0),
        model,
      ),
      0,
    );
  },
};

// The handout's own sample has lost its line breaks, so each of its messages is given a line again.
function restoreLines(text: string, messages: Messages): string {
  const patternOf = (template: string): string =>
    template
      .trim()
      .split(PLACEHOLDER)
      .map((piece, index) => (index % 2 === 1 ? "[^\\s|]{1,40}" : escapePattern(piece).replace(/ +/g, "[^\\S\\n]+")))
      .join("");
  const patterns = Object.entries(messages).filter(([id, template]) => id !== "damage" && template.trim() !== "");
  const anyMessage = new RegExp(
    `(?<=\\S)[^\\S\\n]{1,40}(?=${patterns.map(([, template]) => `(?:${patternOf(template)})`).join("|")})`,
    "g",
  );
  const isRow = new RegExp(`^\\s*${patternOf(messages.tableRow ?? "")}\\s*$`);
  return text
    .split("\n")
    .map((line) => (isRow.test(line) || line.length < 200 ? line : line.replace(anyMessage, "\n")))
    .join("\n");
}

// Reading stops at input whose handling the handout does not define, and at a name that could be taken for another word.
function toBattle(session: Session, messages: Messages): Battle {
  const battle: Battle = { session, opening: [session.opening], entrants: [], start: [], planned: 0, turns: [] };
  const rest = session.exchanges.slice(1);
  const typedAt = (at: number): string => rest[at]?.typed ?? "";
  session.trial = true;
  while (typedAt(0).toLowerCase() !== END_OF_ROSTER) {
    const [name, letter] = [typedAt(0), typedAt(1)];
    const species = SPECIES.find((kind) => letterOf(kind) === letter.toLowerCase());
    const taken = battle.entrants.some((other) => other.name.toLowerCase() === name.toLowerCase());
    if (species === undefined || taken || !isDistinct(name, messages)) return battle;
    battle.entrants.push({ name, species, letter, exchanges: rest.splice(0, 2), refused: false });
  }
  if (battle.entrants.length < 2) return battle;
  battle.start = rest.splice(0, /species/i.test(rest[0]?.output.trimEnd().split("\n").at(-1) ?? "") ? 2 : 1);
  while (rest.length > 0) {
    const letter = typedAt(0);
    const action = ACTIONS.find((one) => letterOf(one) === letter.toLowerCase());
    const target = action === "attack" ? typedAt(1) : undefined;
    if (action === undefined || (target !== undefined && !battle.entrants.some(({ name }) => name === target)))
      return battle;
    const prompt = battle.turns.at(-1)?.exchanges ?? battle.start;
    battle.turns.push({
      prompt,
      action,
      letter,
      flipped: false,
      target,
      exchanges: rest.splice(0, action === "attack" ? 2 : 1),
      refused: undefined,
    });
  }
  session.trial = false;
  return battle;
}

function isDistinct(name: string, messages: Messages): boolean {
  const words = Object.values(messages)
    .join(" ")
    .toLowerCase()
    .match(/\p{L}+/gu);
  return /^\p{L}[^.!?;]{1,60}$/u.test(name) && !words?.some((word) => word === name.toLowerCase());
}
