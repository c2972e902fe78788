import type { Conversation } from "../../../referee/converse/conversation.js";
import { type ChoiceStyle, choose, endWordOf, otherCase, tailOf } from "../../../referee/converse/menus.js";
import { isYesOrNo, yesOrNo } from "../../../referee/converse/side-questions.js";
import { ASKS, OFFERS } from "../../../referee/english.js";
import { SPECIES, type Species } from "../damage.js";
import { END_OF_ROSTER } from "../rules.js";
import { type Battle, type BattleReferee, hasActionMenu, MOST_IN_A_BRAWL, NAMES } from "./battle.js";

/** Signs players up, by the questions that the program asks. `flipCase` types each species in the other case. */
export async function recruit(
  referee: BattleReferee,
  talk: Conversation,
  style: ChoiceStyle,
  lineUp: readonly Species[],
  flipCase = false,
): Promise<Battle> {
  const { reader, rules, dice } = referee;
  const { session } = talk;
  const isCounted = ASKS.howMany.test(talk.question);
  if (isCounted) await talk.type(String(lineUp.length));
  await answerMore(talk, true);
  const battle: Battle = {
    opening: talk.hear(),
    entrants: [],
    isUnusual: flipCase || lineUp.length > MOST_IN_A_BRAWL,
    turns: [],
  };
  const asksAs = (other = talk.last): boolean => reader.promptOf(talk.last) === reader.promptOf(other);
  const wantsMore = (): boolean => talk.isOpen && !hasActionMenu(talk.last);
  const wantsName = (): boolean =>
    (talk.isOpen && asksAs(battle.opening.end)) || (wantsMore() && ASKS.name.test(talk.question));
  const hasMenu = (): boolean => wantsMore() && OFFERS.species.every((one) => one.test(tailOf(talk.last, 8)));
  const pick = async (species: Species): Promise<string> => {
    const label = choose(species, SPECIES[0], hasMenu() ? tailOf(talk.last, 8) : session.opening.output, style);
    const { typed = "" } = await talk.type(flipCase ? otherCase(label) : label);
    // The handout does not say where the starting values come from, so a program may ask for them.
    for (let count = 0; count < 2 && talk.isOpen && ASKS.stat.test(talk.question); count++) {
      const stat = ASKS.strength.test(talk.question) ? "strength" : "hitPoints";
      await talk.type(String(dice.roll("stat", rules[`${stat}Min`], rules[`${stat}Max`])));
    }
    return typed;
  };
  const cutShort = (): Battle =>
    battle.entrants.length > 1 && talk.isOpen && hasActionMenu(talk.last)
      ? { ...battle, start: talk.hear(), isFull: true }
      : battle;
  let declined = false;
  for (const [seat, species] of lineUp.entries()) {
    if (!(seat === 0 ? talk.isOpen : wantsName())) return isCounted ? battle : cutShort();
    const [name = "", more] = [NAMES[seat], seat + 1 < lineUp.length];
    await talk.type(name);
    const letter = talk.isOpen && (!wantsName() || hasMenu()) ? await pick(species) : undefined;
    if (letter !== undefined) declined = (await answerMore(talk, more)) && !more;
    battle.entrants.push({ ...talk.hear(), name, species, letter, refused: more && wantsMore() && !wantsName() });
  }
  if (!wantsName()) return isCounted || declined ? { ...battle, start: talk.hear() } : cutShort();
  await talk.type(endWordOf(talk.question, session.opening.output, END_OF_ROSTER));
  if (wantsMore() && asksAs(battle.entrants[0]?.exchanges[0])) await pick("Human");
  await talk.answer();
  return { ...battle, start: talk.hear() };
}

async function answerMore(talk: Conversation, more: boolean): Promise<boolean> {
  await talk.answer();
  const isAsked = talk.isOpen && isYesOrNo(talk.question) && !ASKS.name.test(talk.question);
  if (isAsked) await talk.answer(yesOrNo(talk.question, more));
  return isAsked;
}
