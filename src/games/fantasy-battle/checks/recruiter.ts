import type { SentenceReader } from "../../../referee/sentences.js";
import type { Session } from "../../../referee/session.js";
import { answerSideQuestions, hasEnded, isYesOrNo, questionText, yesOrNo } from "../../../referee/side-questions.js";
import type { Species } from "../damage.js";
import { END_OF_ROSTER } from "../rules.js";
import { type Battle, type BattleReferee, type Entrant, NAMES } from "./battle.js";
import { type ChoiceStyle, choose, hasActionMenu, hasSpeciesMenu, otherCase, tailOf } from "./menus.js";

export interface LineUp {
  species: readonly Species[];
  /** Types each species letter in the case that other games do not. */
  flipCase?: boolean;
}

const COUNT_CUE = /how many|number of (?:player|creature|fighter)/i;
const STOP_CUE = /(?:to (?:stop|finish|end|start|begin)|(?:when|if) (?:no more|done|finished))\b/i;
/** A quoted word, a digit or a letter, just before such a cue. */
const STOP_WORD = new RegExp(`(?:['"‘“]([\\w-]+)['"’”]|(?<![\\w-])(-?\\d|[a-z])) *${STOP_CUE.source}`, "i");
const STAT_CUE = /\b(?:enter|what|input|type|choose|set|give)\b.*\b(?:strength|hit ?points?)\b[^.!]*$/i;

/** Starts a game and signs its players up, by the questions that it asks. */
export async function recruit(
  referee: BattleReferee,
  reader: SentenceReader,
  style: ChoiceStyle,
  lineUp: LineUp,
): Promise<Battle> {
  const session = await referee.newGame();
  await answerSideQuestions(session);
  const counted = session.waiting && COUNT_CUE.test(questionText(session.last));
  if (counted) await session.type(String(lineUp.species.length));
  await answerMore(session, true);
  const battle: Battle = {
    session,
    opening: [...session.exchanges],
    entrants: [],
    start: [],
    planned: lineUp.species.length,
    turns: [],
  };
  const namePrompt = reader.promptOf(session.last);
  const wantsName = (): boolean =>
    isOpen(session) &&
    (reader.promptOf(session.last) === namePrompt ||
      (/\bname\b/i.test(questionText(session.last)) && !hasActionMenu(session.last)));
  const pickSpecies = async (species: Species, flip: boolean): Promise<string> => {
    const menu = hasSpeciesMenu(session.last) ? tailOf(session.last, 8) : session.opening.output;
    const label = choose(species, menu, style);
    const typed = flip && label.length === 1 ? otherCase(label) : label;
    await session.type(typed);
    await answerStats(session, referee);
    return typed;
  };

  let declined = false;
  for (const [seat, species] of lineUp.species.entries()) {
    if (!(seat === 0 ? isOpen(session) : wantsName())) return battle;
    const from = session.exchanges.length;
    const entrant: Entrant = { name: NAMES[seat] ?? "", species, exchanges: [], letter: undefined, refused: false };
    await session.type(entrant.name);
    if (isOpen(session) && (!wantsName() || hasSpeciesMenu(session.last))) {
      entrant.letter = await pickSpecies(species, lineUp.flipCase === true);
      const more = seat + 1 < lineUp.species.length;
      declined = (await answerMore(session, more)) && !more;
      entrant.refused = isOpen(session) && !wantsName() && !hasActionMenu(session.last) && more;
    }
    battle.entrants.push({ ...entrant, exchanges: session.exchanges.slice(from) });
    if (entrant.refused) return battle;
  }
  const from = session.exchanges.length;
  if ((counted || declined) && !wantsName()) return { ...battle, start: session.exchanges.slice(-1) };
  if (!wantsName()) return battle;
  await session.type(endWordOf(questionText(session.last), session.opening.output));
  const speciesPrompt = battle.entrants[0]?.exchanges[0];
  const asksSpecies = speciesPrompt !== undefined && reader.promptOf(session.last) === reader.promptOf(speciesPrompt);
  if (isOpen(session) && asksSpecies && !hasActionMenu(session.last)) await pickSpecies("Human", false);
  await answerSideQuestions(session);
  return { ...battle, start: session.exchanges.slice(from) };
}

export function isOpen(session: Session): boolean {
  return session.waiting && !hasEnded(session.last);
}

function endWordOf(question: string, opening: string): string {
  if (/quit/i.test(question)) return /\bQUIT\b|\bQuit\b/.exec(question)?.[0] ?? END_OF_ROSTER;
  if (/\b(?:blank|empty|nothing)\b|\b(?:just|press|hit) (?:enter|return)\b/i.test(question) && STOP_CUE.test(question))
    return "";
  const named = STOP_WORD.exec(question);
  if (named !== null) return named[1] ?? named[2] ?? "";
  const own = /\b(done|stop|end|exit|start|finished|q)\b(?=['"’)\]]| to | when | if )/i.exec(question)?.[1];
  return own !== undefined && !/quit/i.test(opening) ? own : END_OF_ROSTER;
}

async function answerMore(session: Session, more: boolean): Promise<boolean> {
  await answerSideQuestions(session);
  const question = questionText(session.last);
  if (!isOpen(session) || !isYesOrNo(question) || /\bname\b/i.test(question)) return false;
  await session.type(yesOrNo(question, more));
  await answerSideQuestions(session);
  return true;
}

// The handout does not say where the starting values come from, so a program may ask for them.
async function answerStats(session: Session, { rules, dice }: BattleReferee): Promise<void> {
  for (let count = 0; count < 2 && isOpen(session) && STAT_CUE.test(questionText(session.last)); count++) {
    const strength = /strength/i.test(questionText(session.last));
    const [low, high] = strength ? [rules.strengthMin, rules.strengthMax] : [rules.hitPointsMin, rules.hitPointsMax];
    await session.type(String(dice.roll("stat", low, high)));
  }
}
