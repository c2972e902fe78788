import type { Fault } from "../../referee/ledger.js";
import { many, percent } from "../../referee/odds/bias.js";
import { chanceOfAtMost } from "../../statistics/binomial.js";
import { bestBy, groupBy, range } from "../../statistics/tally.js";
import { MAX_SWEPT_FACES, SAMPLE_SIZE } from "../explore/sweeps.js";
import type { Played } from "../follow.js";
import { judge } from "../judge/judge.js";
import type { Pairing } from "../judge/pairing.js";
import { type RecordedGame, textOf, upTo } from "../recording.js";
import type { Table } from "../table.js";
import { facesOf, type Link, type Source } from "./coupling.js";
import { middleOf, timedDraws } from "./decks.js";
import { revealingTurn } from "./labels.js";
import { isRedrawn } from "./range-faults.js";
import type { LabelledSweep } from "./streams.js";

/** Odds this close count as equal: 30 in 101 passes for 30 in 100, and 31 in 100 does not. */
const CLOSE_ENOUGH = 0.008;
/** Evenly spaced faces of a larger die could all leave the same remainder. */
const MOST_COUNTED_FACES = 1001;
const GAMES_TO_AGREE = 12;
export const ONE_OF_MANY = "The game below is one of those counted. No one game shows this fault.";

/** A fault, or else whether the test could be made. */
export type OddsVerdict = Fault | "passed" | "untested";

/** The solution's games that are alike at one moment, one for each face that gives that outcome. */
type Outcome = [RecordedGame, ...RecordedGame[]];

/**
 * Plays one moment with every face of the student's draw, and compares each outcome's share with the solution's exact one.
 * Where one face leads to another die, the program's shares come from a sample, which is tested at level `alpha`.
 */
export async function compareFaces(
  table: Table,
  pairing: Pairing,
  [source, link]: [Source, Link],
  alpha: number,
): Promise<OddsVerdict> {
  const { sweep } = link.stream;
  const turn = sweep && revealingTurn(sweep);
  if (sweep === undefined || turn === undefined || source.deck || link.stream.deck) return "untested";
  const kept = sweep.games.filter((_, face) => !isRedrawn(sweep, face)).map((game) => upTo(game, turn));
  const outcomes = [...groupBy(kept, textOf).values()];
  const base = kept[0] as RecordedGame;
  // Where one face leads to other dice than the next does, the faces' outcomes cannot be compared one by one.
  if (new Set(kept.map(({ turns }) => String(timedDraws(turns).map(({ faces }) => faces)))).size > 1) return "untested";
  // The outcomes of one draw may depend on the others, which must then be the solution's.
  if (drawCount(base) > 1 && !(await agreesMidFace(table, pairing, outcomes))) return "untested";
  const games = await playEveryFace(table, base, sweep, [source, link]);
  const least = Math.min(...games.map(drawCount));
  // With more draws than the solution's, one draw alone need not give the same odds.
  if (least !== drawCount(base) || !table.canTry) return "untested";
  const placesIn = ({ turns }: Played): number => new Set(timedDraws(turns).map(({ place }) => place)).size;
  // A face that is only rolled again counts for nothing.
  if (new Set(games.map(placesIn)).size === 1)
    return compareShares(
      pairing,
      outcomes,
      games.filter((played) => drawCount(played) === least),
    );
  if (least > 1) return "untested";
  const sample: Played[] = [];
  while (sample.length < SAMPLE_SIZE && table.canTry) sample.push(await table.tryFreely(base));
  return table.canTry ? compareShares(pairing, outcomes, sample, alpha) : "untested";
}

function drawCount({ turns }: Pick<Played, "turns"> | RecordedGame): number {
  return timedDraws(turns).length;
}

/** True where the program plays the `outcomes`, and other games, as the solution does when its draws land mid-face. */
async function agreesMidFace(table: Table, pairing: Pairing, outcomes: readonly Outcome[]): Promise<boolean> {
  const others = table.standard.exploration.games.filter((game) => drawCount(game) > 1).slice(-GAMES_TO_AGREE);
  for (const game of [...outcomes.map(([first]) => first), ...others]) {
    const { fault, doubts } = judge(pairing, await table.try(game, {}, { isMidFace: true }));
    if (fault !== undefined || doubts.length > 0) return false;
  }
  return true;
}

/** No games where the source has too many faces, or no part in this moment, as a draw for a word of praise has none. */
async function playEveryFace(
  table: Table,
  base: RecordedGame,
  sweep: LabelledSweep,
  [source, link]: [Source, Link],
): Promise<Played[]> {
  const playWith = (fraction: number): Promise<Played> =>
    table.try(base, {}, { isMidFace: true, first: { site: sweep.site, fraction } });
  const own = timedDraws((await playWith(0.5)).turns).filter(({ site }) => source.sites.includes(site));
  const forced = own.find(({ fraction }) => Math.abs(fraction - 0.5) < 0.3);
  const faces = forced?.faces || (source.isBlind ? 0 : facesOf(source, link, sweep)) || MAX_SWEPT_FACES;
  const games: Played[] = [];
  if (own.length === 0 || faces > MOST_COUNTED_FACES) return games;
  for (const face of range(0, faces - 1)) games.push(await playWith(middleOf(face, faces)));
  return games;
}

/** `games` are equally likely. With `alpha` they are a sample, and a gap must also be too wide for chance. */
function compareShares(
  pairing: Pairing,
  outcomes: readonly Outcome[],
  games: readonly Played[],
  alpha?: number,
): OddsVerdict {
  const fitting = outcomes.map((): Played[] => []);
  const strange: Played[] = [];
  for (const alike of groupBy(games, textOf).values()) {
    const [fit = strange, other] = fitting.filter((_, at) => {
      const game = outcomes[at]?.[0] as RecordedGame;
      return judge(pairing, { ...alike[0], game, outOfReach: Number.POSITIVE_INFINITY }).fault === undefined;
    });
    if (other !== undefined) return "untested";
    fit.push(...alike);
  }
  const placeOf = ({ session }: Played) => ({ exchange: session.last });
  if (strange.length > games.length / 2 || (alpha !== undefined && strange.length > 0)) return "untested";
  if (strange[0] !== undefined && strange.length / games.length > CLOSE_ENOUGH) {
    const message = `With the input below, ${percent(strange.length / games.length)} of your program's random values give a result that the solution never gives.`;
    return { kind: "its luck gives a result that cannot happen", message, at: placeOf(strange[0]) };
  }
  const shares = outcomes.map((alike, at) => {
    const [due, count] = [alike.length / outcomes.flat().length, fitting[at]?.length ?? 0];
    return { game: alike[0], due, count, gap: count / games.length - due, shown: fitting[at]?.[0] };
  });
  const isBeyondChance = ({ due, count, gap }: (typeof shares)[number]): boolean => {
    if (alpha === undefined) return true;
    // The solution's own share is known only to half a step of its sweep, which CLOSE_ENOUGH covers.
    const [times, chance] = gap < 0 ? [count, due] : [games.length - count, 1 - due];
    return chanceOfAtMost(times, games.length, Math.max(0, chance - CLOSE_ENOUGH)) <= alpha / (2 * shares.length);
  };
  const wrong = shares.filter((one) => Math.abs(one.gap) > CLOSE_ENOUGH && isBeyondChance(one));
  const worst = bestBy(wrong, ({ gap }) => Math.abs(gap) + (gap > 0 && outcomes.length === 2 ? 1e-6 : 0));
  if (worst === undefined) return "passed";
  const lines = ({ turns }: RecordedGame): string[] => (turns.at(-1)?.output ?? "").split("\n");
  const line = lines(worst.game).find((text) => outcomes.some(([other]) => !lines(other).includes(text)));
  const what = line === undefined ? "one of the results" : `"${line.trim().slice(0, 80)}"`;
  const own = `${percent(worst.count / games.length)} of the time${alpha === undefined ? "" : `, in ${many(games.length)} games`}`;
  const message = `With the input below, the solution gives ${what} ${percent(worst.due)} of the time, and your program ${own}.`;
  const at = placeOf(worst.shown ?? (games[0] as Played));
  return { kind: "a result has the wrong odds", message, details: [ONE_OF_MANY], at };
}
