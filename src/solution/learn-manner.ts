import type { Source } from "./dice/coupling.js";
import { timedDraws } from "./dice/decks.js";
import { mayBeLuck } from "./dice/luck-breaks.js";
import { diceAmong, findSources, firstLink } from "./dice/sources.js";
import type { Played } from "./follow.js";
import { Hearing } from "./judge/hearing.js";
import { type Finding, learnPairing } from "./judge/judge.js";
import { type RecordedGame, textOf, upTo } from "./recording.js";
import type { Table } from "./table.js";
import { Tuner } from "./tuning.js";

const FREE_GAMES = 40;
const FREE_TURNS = 6;
const SAMPLE = 24;

/** What playing a program taught, and the solution's games as it played them in the end. */
export interface Learned {
  /** Games that it played with luck of its own. */
  free: Played[];
  games: Played[];
}

export function hearingOf({ standard: { script } }: Table, games: readonly Played[]): Hearing {
  return new Hearing(script, script.readerFor(games.flatMap(({ turns }) => turns.map(({ output }) => output))));
}

/** Finds how a program takes its input and draws its dice, and plays all the solution's games in that manner. */
export async function learnManner(table: Table): Promise<Learned> {
  const { standard } = table;
  const all = standard.exploration.games;
  const lucky = all.filter(({ turns }) => !standard.hasLuck || timedDraws(turns).length > 0);
  const sample = spread(
    lucky
      .filter(({ turns }, at) => turns.length > 2 || at >= lucky.length / 2)
      .slice(0, Math.max(SAMPLE, 0.8 * lucky.length)),
    SAMPLE,
  );
  const playFreely = (): Promise<Played[]> =>
    each(standard.hasLuck ? spread(lucky, FREE_GAMES, true) : [], (game) =>
      table.tryFreely(upTo(game, (timedDraws(game.turns)[0]?.turn ?? 0) + FREE_TURNS)),
    );
  let free = await playFreely();
  couple(table, await findSources(table, free));
  let games = await each(sample, (game) => table.try(game));
  const troubled = (): Finding[] =>
    learnPairing(standard, hearingOf(table, [...free, ...games]), games).findings.filter(
      ({ fault, doubts }) => fault !== undefined || doubts.length > 0,
    );
  const tunerFor = (findings: readonly Finding[]): Tuner => {
    const worst = findings.toSorted((a, b) => (a.fault?.at ?? 9) - (b.fault?.at ?? 9)).map(({ played }) => played.game);
    const hard = spread(worst.slice(0, 3 * SAMPLE), SAMPLE / 2);
    // The games that break soonest may all have luck that the program lacks, so plain ones come between them.
    const mixed = sample.flatMap((game, at) => [...hard.slice(at, at + 1), game]);
    return new Tuner(table, hearingOf(table, [...free, ...games]), [...new Set(mixed)].slice(0, SAMPLE), free);
  };

  let trouble = troubled();
  if (trouble.length > 0 && (await tunerFor(trouble).tuneDialect())) {
    free = await playFreely();
    table.manner = { ...table.manner, coupling: new Map() };
    couple(table, await findSources(table, free));
    games = await each(sample, (game) => table.try(game));
    trouble = troubled();
  }
  const unlucky = (findings: readonly Finding[]): Finding[] =>
    findings.filter((finding) => mayBeLuck(standard, finding));
  trouble = unlucky(trouble);
  const wasTuned = trouble.length > SAMPLE / 4;
  if (trouble.length > 0 && standard.hasLuck) {
    noteNewDice(table, games);
    await tunerFor(trouble).tuneCoupling();
  }
  games = await each(all, (game) => table.try(game));
  const hasNewDice = noteNewDice(table, games);
  trouble = standard.hasLuck && (hasNewDice || !wasTuned) ? unlucky(troubled()) : [];
  if (trouble.length > 0 && ((await tunerFor(trouble).tuneCoupling()) || hasNewDice))
    games = await each(all, (game) => table.try(game));
  if (standard.hasLuck) table.hasOwnLuck = await drawsUnseen(table, games);
  // Trials that hung the program may have left no allowance for the games themselves.
  if (games.some(({ turns }) => turns.at(-1)?.state === "unsure")) games = await each(all, (game) => table.play(game));
  return {
    free,
    games: games.filter(
      ({ session }) =>
        session.exchanges.length > 1 || session.last.state !== "unsure" || session.last.problem !== undefined,
    ),
  };
}

/** True where the same input and the same supplied luck do not give the same game. */
async function drawsUnseen(table: Table, games: readonly Played[]): Promise<boolean> {
  if (games.some(({ turns }) => timedDraws(turns).length > 0)) return false;
  for (const played of games.slice(-FREE_GAMES))
    if (textOf(await table.tryFreely(played.game)) !== textOf(played)) return true;
  return false;
}

function couple(table: Table, sources: readonly Source[]): void {
  const coupling = new Map(table.manner.coupling);
  for (const source of sources) coupling.set(source, firstLink(source, table.standard.streams, coupling));
  table.manner = { ...table.manner, coupling };
}

/** Adds the sites that only rarer games reach. */
function noteNewDice(table: Table, games: readonly Played[]): boolean {
  const fresh = diceAmong(
    games.flatMap(({ turns }) => timedDraws(turns)),
    [...table.manner.coupling.keys()],
  );
  couple(table, fresh);
  return fresh.length > 0;
}

/** `count` of `games`, evenly spaced. With `repeat`, some come twice if there are too few. */
function spread(games: readonly RecordedGame[], count: number, repeat = false): RecordedGame[] {
  const size = repeat && games.length > 0 ? count : Math.min(count, games.length);
  return Array.from({ length: size }, (_, at) => games[Math.floor((at * games.length) / size)] as RecordedGame);
}

async function each(games: readonly RecordedGame[], play: (game: RecordedGame) => Promise<Played>): Promise<Played[]> {
  const played: Played[] = [];
  for (const game of games) played.push(await play(game));
  return played;
}
