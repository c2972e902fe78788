import type { Fault } from "../../referee/ledger.js";
import { bestBy, groupBy } from "../../statistics/tally.js";
import type { Played } from "../follow.js";
import type { Hearing } from "../judge/hearing.js";
import { textOf } from "../recording.js";
import type { Table } from "../table.js";
import { fractionFor, type Link, type Source } from "./coupling.js";
import { type TimedDraw, timedDraws, timesDrawn } from "./decks.js";
import { isSeeded, repeatsItself } from "./seeding.js";

/** Faults in how a program seeds its generator, from games that it played with its own luck. */
export function seedingFault({ standard }: Table, free: readonly Played[], alpha: number): Fault | undefined {
  const sample = free.map(({ turns }) => timedDraws(turns));
  if (standard.exploration.isSeeded) return undefined;
  if (isSeeded(sample, alpha / 2)) {
    const message = `Your program made the same random choices in each of ${free.length} runs. Seed its generator from the clock, not with a fixed number or not at all.`;
    return { kind: "every run has the same luck", message };
  }
  if (!repeatsItself(sample, alpha / 2)) return undefined;
  const message =
    "Two random choices in a row always came out the same. Seed the generator once, at the start, and not before each choice.";
  return { kind: "its generator is seeded for each draw", message };
}

/** Where the solution deals from a deck and the program rolls dice, sees whether it will show one item twice. */
export async function repeatFault(
  table: Table,
  hearing: Hearing,
  games: readonly Played[],
): Promise<Fault | "untested" | undefined> {
  const links = [...table.manner.coupling];
  // Beside a deck of the program's own, a die that is fed from the solution's deck picks something else.
  const isDealt = ({ stream }: Link): boolean => links.some(([{ deck }, other]) => deck && other?.stream === stream);
  const picksFromRest = ({ faces, isBlind }: Source): boolean => faces === 0 && !isBlind;
  const dice = links.filter(
    (entry): entry is [Source, Link] =>
      entry[1]?.stream.deck !== undefined && !isDealt(entry[1]) && !picksFromRest(entry[0]),
  );
  const stream = dice[0]?.[1].stream;
  const isOurs = ({ site }: { site: string }): boolean => dice.some(([{ sites }]) => sites.includes(site));
  const queues = groupBy(dice, ([{ faces }, { map }]) => `${faces} ${map.by}`).size;
  const isNamed = ({ game }: Played): boolean =>
    Number.isNaN(Number(stream?.runsIn(game)[0]?.picks[0]?.label?.[0] ?? 0));
  const base = bestBy(
    games.filter(({ turns }) => timedDraws(turns).filter(isOurs).length >= 2 * queues),
    (played) => 100 * Number(isNamed(played)) + 10 * Number(played.game.ended) - played.turns.length,
  );
  const [first, ...rest] = (base && stream?.runsIn(base.game)[0]?.picks) ?? [];
  if (base === undefined || first === undefined) return undefined;
  const opening = [...groupBy(dice, ([{ faces }, { map }]) => `${faces} ${map.by}`).values()].map((shared) => ({
    sites: shared.flatMap(([{ sites }]) => sites),
    fractions: [first, first, ...rest].map((pick) => fractionFor(...shared[0], pick, 0.5) ?? 0.5),
    faces: shared[0][0].faces || first.faces,
  }));
  const twice = await table.try(base.game, { coupling: new Map() }, { opening });
  const shownIn = ({ turns }: Played) => turns.flatMap(({ output }) => hearing.said(output).clauses);
  const [drawn = 0, usual = 0] = [twice, base].map(({ turns }) => timedDraws(turns).filter(isOurs).length);
  // A program that draws again plays on as if the repeat had not been.
  if (textOf(twice) === textOf(base) && drawn > usual) return undefined;
  const [name, suit] = first.label ?? [];
  const hasSuit = shownIn(base).some(({ values }) =>
    [name, suit].every((key) => values.some((one) => one.key === key)),
  );
  const names = [name, hasSuit && Number.isNaN(Number(suit)) ? suit : undefined].filter((key) => key !== undefined);
  const times = (played: Played, key: string): number =>
    shownIn(played)
      .flatMap(({ values }) => values)
      .filter((value) => value.key === key).length;
  const lines = (played: Played) =>
    shownIn(played).filter(({ values }) => names.every((key) => values.some((value) => value.key === key)));
  const isRepeated =
    names.length > 0 &&
    (lines(twice).length > lines(base).length || names.every((key) => times(twice, key) > times(base, key)));
  const shown = lines(twice)[1] ?? lines(twice)[0];
  const exchange = twice.turns
    .flatMap(({ exchanges }) => exchanges)
    .findLast(({ output }) => output.includes(shown?.line ?? ""));
  if (!isRepeated || exchange === undefined) return drawn > usual ? undefined : "untested";
  const message =
    "Your program can pick the same item twice in a game, as it does below. The solution takes each item out once it has come up.";
  return { kind: "an item can come up twice", message, at: { exchange, line: shown?.line } };
}

/** True where the solution sometimes draws more at one moment than at others, and the program, with the same dice, never does. */
export function neverRedraws({ manner }: Table, games: readonly Played[]): boolean {
  const links = [...manner.coupling].filter(([, link]) => link !== undefined);
  const counts = (turns: readonly { draws: readonly unknown[] }[]): number[] =>
    turns.map(({ draws }) => draws.length).filter(Boolean);
  const own = new Set(games.flatMap(({ turns }) => counts(turns)));
  const due = new Set(games.flatMap(({ game }) => counts(game.turns)));
  const isAlike =
    links.length > 0 &&
    links.every(
      ([source, link]) =>
        !source.deck && source.faces > 0 && source.faces === link?.stream.faces && link.stream.sites.length > 0,
    );
  return isAlike && own.size === 1 && due.size > 2 && own.has(Math.min(...due));
}

/** True where the solution has rolled a die again by turn `at`, and the program rolls that die only once in any game. */
export function drawsOnlyOnce(games: readonly Played[], { game }: Played, at: number): boolean {
  const due = timedDraws(game.turns.slice(0, at + 1));
  const sizes = new Set(due.map(({ faces }) => faces));
  // Dice of other sizes may choose a word of praise, but many of them could stand for the solution's.
  const others = new Set(
    games.flatMap(({ turns }) => timedDraws(turns).flatMap(({ faces }) => (sizes.has(faces) ? [] : faces))),
  );
  const isSpare = ({ faces }: TimedDraw): boolean =>
    others.size === 1 && others.has(faces) && faces > 0 && 2 * faces < Math.min(...sizes);
  const first = due.filter(({ turn }) => turn === due[0]?.turn).length;
  const isOnce = (draws: readonly TimedDraw[]): boolean =>
    draws.length <= first && draws.every(({ turn }) => turn === draws[0]?.turn);
  const own = games.map(({ turns }) => timedDraws(turns).filter((draw) => !isSpare(draw)));
  return first < due.length && own.every(isOnce) && own.some(({ length }) => length > 0);
}

export function neverDraws(games: readonly Played[]): boolean {
  return games.every(({ turns }) => timesDrawn(turns) === 0);
}
