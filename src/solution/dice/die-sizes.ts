import type { Fault } from "../../referee/ledger.js";
import { countBy } from "../../statistics/tally.js";
import type { Played } from "../follow.js";
import { textOf } from "../recording.js";
import type { Standard } from "../standard.js";
import type { Table } from "../table.js";
import { isRedrawn, wrongCount } from "./range-faults.js";

const LEAST_GAMES = 20;
/** With so many rolls for each face, a face that is thrown away is missed once in 10^9 times. */
const ROLLS_A_FACE = 21;

/** The first dice of a game, where the program has `count` of `own` faces in place of as many of `due`, and no other change. */
interface Exchange {
  own: number;
  due: number;
  count: number;
  sites: readonly string[];
}

/**
 * A program that rolls as often as the solution, with a die that cannot be shared evenly among the solution's results.
 * This needs no coupling, which may not be found for a hidden pick or for a tally of many rolls.
 */
export function dieSizeFault({ standard, manner }: Table, free: readonly Played[]): Fault | undefined {
  const sources = [...manner.coupling.keys()];
  if (standard.exploration.decks.length > 0 || sources.some(({ deck }) => deck)) return undefined;
  const games = free.filter(({ game }) => game.turns.some(({ draws }) => draws.length > 0));
  const exchanges = games.flatMap((played) => exchangeIn(played) ?? []);
  const [first] = exchanges;
  if (first === undefined || exchanges.length < Math.max(LEAST_GAMES, games.length)) return undefined;
  const { own, due, sites } = first;
  // A fraction has no faces to count.
  if (due === 0 || exchanges.some((other) => other.own !== own || other.due !== due)) return undefined;
  // Any further die might make up the difference.
  const isKnown = (size: number): boolean => size === own || standard.streams.some(({ faces }) => faces === size);
  if (!sources.every(({ faces }) => faces > 0 && isKnown(faces))) return undefined;
  const results = Math.min(...sites.map((site) => resultsOf(standard, site, due)));
  const rolls = exchanges.reduce((sum, { count }) => sum + count, 0);
  const isShort = own < results && 2 * own > due;
  const isUneven = results === due && own > due && own < 2 * due && rolls >= ROLLS_A_FACE * own;
  const exchange = games[0]?.session.last;
  return (isShort || isUneven) && exchange
    ? { ...wrongCount(own, due), details: ["No one game shows this fault."], at: { exchange } }
    : undefined;
}

function exchangeIn({ game, turns }: Played): Exchange | undefined {
  const at = game.turns.findIndex(({ draws }, turn) => draws.length + (turns[turn]?.draws.length ?? 0) > 0);
  const [dues = [], owns = []] = [game.turns[at]?.draws, turns[at]?.draws];
  const gaps = countBy(owns, ({ faces }) => faces);
  for (const { faces } of dues) gaps.set(faces, (gaps.get(faces) ?? 0) - 1);
  const [less, more, ...others] = [...gaps].filter(([, gap]) => gap !== 0).sort((a, b) => a[1] - b[1]);
  if (less === undefined || more === undefined || others.length > 0 || dues.length !== owns.length) return undefined;
  const sites = [...new Set(dues.flatMap(({ site, faces }) => (faces === less[0] ? site : [])))];
  return { own: more[0], due: less[0], count: more[1], sites };
}

/** In how many ways that the handout asks for the solution's die at `site` can fall. */
function resultsOf(standard: Standard, site: string, faces: number): number {
  const sweep = standard.sweeps.find((one) => one.site === site && one.faces === faces);
  if (sweep === undefined || sweep.games.some((_, face) => isRedrawn(sweep, face))) return 0;
  return new Set(sweep.games.map((game) => standard.requiredPartOf(textOf(game)))).size;
}
