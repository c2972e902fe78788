import type { Fault } from "../../referee/ledger.js";
import type { Draw } from "../../referee/program.js";
import { range } from "../../statistics/tally.js";
import type { Played } from "../follow.js";
import { whenOf } from "../judge/describe.js";
import type { Meeting } from "../judge/hearing.js";
import { judge } from "../judge/judge.js";
import type { Pairing } from "../judge/pairing.js";
import { textOf, upTo } from "../recording.js";
import type { Table } from "../table.js";
import { faceOf, middleOf } from "./decks.js";

const MOST_FACES = 6;
const MOMENTS_TRIED = 2;
/** Two coins would not fall alike so often by chance. */
const LEAST_SAME = 30;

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

/**
 * Where the solution rolls one die and the program two, sees whether it shows the one and plays on with the other. Both
 * were given the solution's roll, so its games agreed.
 */
export async function rolledAgainFault(
  table: Table,
  pairing: Pairing,
  games: readonly Played[],
): Promise<Fault | undefined> {
  const moments = games.flatMap((played) =>
    played.turns.slice(0, played.outOfReach).flatMap(({ draws }, at) => {
      const [due, other] = played.game.turns[at]?.draws ?? [];
      const isOne = due !== undefined && due.faces > 1 && other === undefined;
      const isLike = ({ faces }: Draw): boolean => faces === 0 || faces === due?.faces;
      const areTwo = draws.length === 2 && draws[0]?.site !== draws[1]?.site && draws.every(isLike);
      if (!isOne || !areTwo) return [];
      const [one, another] = draws.map(({ fraction }) => faceOf({ fraction, faces: due.faces }));
      return [{ played, at, draws, areSame: one === another }];
    }),
  );
  // A program that rolls ahead has two rolls that both count, each for another of the solution's.
  if (moments.length < LEAST_SAME || moments.some(({ areSame }) => !areSame)) return undefined;
  for (const { played, at, draws } of moments.filter((one) => one.played.game.ended).slice(0, 2 * MOMENTS_TRIED)) {
    const trials: Played[] = [];
    for (const turned of [[0], [1], [0, 1]]) {
      const luck = draws.map(({ site, fraction }, n) => ({
        sites: [site],
        fractions: [turned.includes(n) ? (fraction + 0.5) % 1 : fraction],
      }));
      trials.push(await table.try(played.game, {}, { turns: new Map(played.steering.turns).set(at, luck) }));
    }
    const [first, second] = trials as [Played, Played];
    const doBothCount = [first, second].every((trial) => judge(pairing, trial).fault !== undefined);
    const isPlain = trials.every(({ turns }) => turns[at]?.draws.length === 2);
    if (!doBothCount || !isPlain || new Set([played, ...trials].map(textOf)).size < 4) continue;
    return {
      kind: "it makes a random choice too many",
      message: `${whenOf(played, at)}, your program makes two random choices where the solution makes one, and both affect the game. In the game below they came out differently.`,
      at: { exchange: second.session.last },
    };
  }
  return undefined;
}
