import type { Fault } from "../../referee/ledger.js";
import type { Played } from "../follow.js";
import { judge } from "../judge/judge.js";
import type { Pairing } from "../judge/pairing.js";
import { type RecordedGame, upTo } from "../recording.js";
import type { Table } from "../table.js";
import { timedDraws } from "./decks.js";
import { revealingTurn } from "./labels.js";

const GAMES_TRIED = 4;
const TURNS_TRIED = 5;
const ENDS = [0.001, 0.999];

/**
 * Where the solution draws one number and keeps it, sees whether the program draws it anew in later turns. Such a program
 * plays the solution's games rightly if it is given the same number each time.
 */
export async function drawnAnewFault(
  table: Table,
  pairing: Pairing,
  games: readonly Played[],
): Promise<Fault | undefined> {
  const suspects = games
    .filter(({ game }) => !isRolledOpenly(table, timedDraws(game.turns)[0]?.site))
    .map((played) => ({ played, turns: turnsOnOneDraw(played) }))
    .filter(({ turns }) => turns.length > 2);
  for (const { played, turns } of suspects.slice(0, GAMES_TRIED)) {
    const swayed: Played[] = [];
    for (const at of turns.slice(0, TURNS_TRIED)) {
      swayed.push(...(await swayedAt(table, pairing, played, at)));
      // One draw may be made late, or again after a refused answer, but only one can then count.
      if (swayed[1] === undefined) continue;
      return {
        kind: "it draws anew on each turn",
        message:
          "Your program draws its random number again on later turns, and plays on with the new one. The solution draws it once, and keeps it.",
        at: { exchange: swayed[1].session.last },
      };
    }
  }
  return undefined;
}

/** True for a die of the solution's that shows at once and may be rolled again, and so is no secret that it keeps. */
function isRolledOpenly({ standard: { sweeps, exploration } }: Table, site: string | undefined): boolean {
  const sweep = sweeps.find((one) => one.site === site);
  const isRolledTwice = ({ turns }: RecordedGame): boolean =>
    turns.filter(({ draws }) => draws.some((draw) => draw.site === site)).length > 1;
  return sweep !== undefined && revealingTurn(sweep) === sweep.turn && exploration.games.some(isRolledTwice);
}

/** The turns in which the program rolls the solution's first die, before the solution has drawn anything else. */
function turnsOnOneDraw({ game, turns, outOfReach }: Played): number[] {
  const [first, second] = timedDraws(game.turns);
  const end = Math.min(outOfReach, second === undefined ? turns.length : second.turn - 1);
  const alike = timedDraws(turns.slice(0, Math.max(0, end))).filter(
    ({ faces }) => faces === first?.faces || faces === 0,
  );
  return first === undefined ? [] : [...new Set(alike.map(({ turn }) => turn))];
}

/** The game with another draw in turn `at`, if some draw makes that turn or the next go wrong. */
async function swayedAt(table: Table, pairing: Pairing, played: Played, at: number): Promise<Played[]> {
  const sites = [...new Set(played.turns[at]?.draws.map(({ site }) => site))];
  for (const fraction of ENDS) {
    const turns = new Map(played.steering.turns).set(at, [{ sites, fractions: sites.map(() => fraction) }]);
    const trial = await table.try(upTo(played.game, at + 1), {}, { ...played.steering, turns }, played.game);
    if (judge(pairing, trial).fault !== undefined) return [trial];
  }
  return [];
}
