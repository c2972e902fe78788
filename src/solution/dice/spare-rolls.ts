import type { Fault } from "../../referee/ledger.js";
import { range } from "../../statistics/tally.js";
import type { Played } from "../follow.js";
import type { Meeting } from "../judge/hearing.js";
import type { Pairing } from "../judge/pairing.js";
import { upTo } from "../recording.js";
import type { Table } from "../table.js";
import { middleOf } from "./decks.js";

const MOST_FACES = 6;
const MOMENTS_TRIED = 2;

/**
 * Where the solution rolls one die and the program two such, sees whether it shows more results than one die has. A search
 * can otherwise always find the luck with which the second roll changes nothing.
 */
export async function spareRollFault(
  table: Table,
  pairing: Pairing,
  games: readonly Played[],
): Promise<Fault | undefined> {
  const moments = games.flatMap((played) =>
    played.turns.slice(0, played.outOfReach).flatMap(({ draws }, at) => {
      const [due, other] = played.game.turns[at]?.draws ?? [];
      const faces = other === undefined ? (due?.faces ?? 0) : 0;
      const sites = [...new Set(draws.map(({ site }) => site))];
      const areTwo = draws.length === 2 && sites.length === 2 && draws.every((draw) => draw.faces === faces);
      return areTwo && faces > 1 && faces <= MOST_FACES ? [{ played, at, sites, faces }] : [];
    }),
  );
  for (const { played, at, sites, faces } of moments.sort((a, b) => a.at - b.at).slice(0, MOMENTS_TRIED)) {
    const results = new Map<string, Played>();
    for (const pair of range(0, faces ** 2 - 1)) {
      const rolled = [pair % faces, Math.floor(pair / faces)];
      const luck = sites.map((site, n) => ({ sites: [site], fractions: [middleOf(rolled[n] ?? 0, faces)] }));
      const steering = { turns: new Map(played.steering.turns).set(at, luck) };
      const trial = await table.try(upTo(played.game, at), {}, steering, played.game);
      const meeting = trial.turns[at]?.draws.length === 2 ? pairing.hearing.meetingsIn(trial)[at] : undefined;
      if (meeting !== undefined) results.set(luckShownIn(pairing, meeting), trial);
    }
    const last = [...results.values()].at(-1);
    if (last === undefined || results.size <= faces + 1) continue;
    return {
      kind: "it makes a random choice too many",
      message: `At the end of the game below, your program makes two random choices where the solution makes one. It has ${results.size} results there, and the solution only ${faces}.`,
      at: { exchange: last.session.last },
    };
  }
  return undefined;
}

function luckShownIn({ partners, luck }: Pairing, { due, said }: Meeting): string {
  const slots = [...due.messages.keys()].flatMap((message) => message.slots.filter(({ id }) => luck.has(id)));
  const shown = slots.map((slot) => {
    const { main, isCertain } = partners.of(slot);
    return isCertain ? said.values.get(main?.slot ?? "")?.at(-1)?.key : undefined;
  });
  return shown.join();
}
