import type { Fault } from "../../referee/ledger.js";
import { range } from "../../statistics/tally.js";
import type { Played } from "../follow.js";
import { upTo } from "../recording.js";
import type { Table } from "../table.js";
import { middleOf } from "./decks.js";

const MOST_FACES = 20;
const MOMENTS_TRIED = 4;

/** Where the solution's die shrinks, as with the last sticks of a pile, sees whether the program's gives too many results. */
export async function spareFaceFault(table: Table, games: readonly Played[]): Promise<Fault | undefined> {
  const moments = games.flatMap((played) =>
    played.turns.slice(0, played.outOfReach).flatMap(({ draws }, at) => {
      const dues = played.game.turns[at]?.draws ?? [];
      const own = draws[0];
      const due = dues[0];
      return own && due && draws.length === 1 && dues.length === 1 ? [{ played, at, own, due }] : [];
    }),
  );
  // Only a die that is otherwise the solution's, as a larger one may give each result in several ways.
  const alike = new Set(moments.flatMap(({ own, due }) => (own.faces === due.faces ? `${own.site} ${due.site}` : [])));
  const larger = moments
    .filter(({ own, due }) => due.faces > 0 && own.faces > due.faces && own.faces <= MOST_FACES)
    .filter(({ own, due }) => alike.has(`${own.site} ${due.site}`))
    .sort((a, b) => a.at - b.at);
  for (const { played, at, own, due } of larger.slice(0, MOMENTS_TRIED)) {
    const results = new Map<string | undefined, Played>();
    for (const face of range(0, own.faces - 1)) {
      const luck = [{ sites: [own.site], fractions: [middleOf(face, own.faces)] }];
      const steering = { turns: new Map(played.steering.turns).set(at, luck) };
      const trial = await table.try(upTo(played.game, at), {}, steering, played.game);
      if (trial.turns[at]?.draws.length === 1) results.set(trial.turns[at].output, trial);
    }
    const last = [...results.values()].at(-1);
    if (last === undefined || results.size <= due.faces) continue;
    return {
      kind: "a random choice has too many values",
      message: `At the end of the game below, your program's random choice has ${results.size} results, and the solution's only ${due.faces}.`,
      at: { exchange: last.session.last },
    };
  }
  return undefined;
}
