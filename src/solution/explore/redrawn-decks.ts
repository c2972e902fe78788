import { groupBy } from "../../statistics/tally.js";
import { type Deal, type Deck, dealsOf, faceOf, REDRAWING, type TimedDraw, timedDraws } from "../dice/decks.js";
import { LEAST_ITEMS } from "../dice/find-decks.js";
import { type RecordedGame, textOf } from "../recording.js";
import type { Recorder } from "./recorder.js";

const GAMES_TRIED = 8;
const LEAST_GAMES = 2;

/** The dice that are rolled again until something new comes up. They deal as a deck does, and students may use one. */
export async function findRedrawnDecks(
  recorder: Recorder,
  games: readonly RecordedGame[],
  known: readonly Deck[],
): Promise<Deck[]> {
  const dice = games
    .flatMap(({ turns }) => timedDraws(turns))
    .filter(({ site }) => !known.some(({ sites }) => sites.includes(site)));
  const bySite = [...groupBy(dice, ({ site }) => site).values()];
  const steady = bySite.filter((own) => own.every(({ faces }) => faces === own[0].faces && faces >= LEAST_ITEMS));
  const decks: Deck[] = [];
  for (const alike of groupBy(steady, ([{ faces }]) => faces).values()) {
    const sites = alike.map(([{ site }]) => site);
    for (const method of REDRAWING) {
      const deck = { sites, method, fromEnd: false };
      if (!(await dropsRepeats(recorder, games, deck))) continue;
      decks.push(deck);
      break;
    }
  }
  return decks;
}

/** True where each repeat is followed by another draw, and games come out the same without their repeats. */
async function dropsRepeats(recorder: Recorder, games: readonly RecordedGame[], deck: Deck): Promise<boolean> {
  const all = games.map((game) => ({ game, deals: dealsOf(deck, timedDraws(game.turns)) }));
  const isMadeAgain = ({ draws }: Deal, draw: TimedDraw): boolean => draws[draws.indexOf(draw) + 1]?.turn === draw.turn;
  if (all.some(({ deals }) => deals.some((deal) => repeatsIn(deal).some((draw) => !isMadeAgain(deal, draw)))))
    return false;
  const tried = all.filter(({ deals }) => deals.flatMap(repeatsIn).length > 0).slice(0, GAMES_TRIED);
  const isSameWith = async (
    { game, deals }: (typeof all)[number],
    keep: (deal: Deal) => TimedDraw[],
  ): Promise<boolean> => {
    const kept = deals.flatMap(keep);
    const luck = [{ sites: deck.sites, fractions: kept.map(({ fraction }) => fraction), faces: kept[0]?.faces }];
    return textOf(await recorder.replay(game, luck)) === textOf(game);
  };
  // A die that is rolled until a move is legal keeps only its last roll, and deals nothing.
  let keepsSeveral = false;
  for (const one of tried) {
    if (!(await isSameWith(one, ({ draws }) => [...groupBy(draws, faceOf).values()].map(([first]) => first))))
      return false;
    keepsSeveral ||= !(await isSameWith(one, ({ draws }) => draws.slice(-1)));
  }
  return keepsSeveral && tried.length >= LEAST_GAMES;
}

function repeatsIn({ draws }: Deal): TimedDraw[] {
  return [...groupBy(draws, faceOf).values()].flatMap((alike) => alike.slice(1));
}
