import { SeededDice, STREAM } from "../../engine/dice.js";
import { splitCode } from "../../runners/source-text.js";
import { bestBy } from "../../statistics/tally.js";
import { timedDraws } from "../dice/decks.js";
import { findDecks } from "../dice/find-decks.js";
import { isSeeded } from "../dice/seeding.js";
import type { Exploration } from "../exploration.js";
import { randomLine } from "../inputs.js";
import { Reading } from "../reading.js";
import { type RecordedGame, textOf, upTo } from "../recording.js";
import { type OpenedSolution, openSolution, type Solution } from "../solution.js";
import { countFaces } from "./count-faces.js";
import { mutate } from "./mutate.js";
import { drawsTooMuch } from "./overdrawn.js";
import { Recorder } from "./recorder.js";
import { findRedrawnDecks } from "./redrawn-decks.js";
import { requireRepeatable } from "./repeatable.js";
import { sampleFirstLuck, sweepDraws } from "./sweeps.js";
import { Traits } from "./traits.js";
import { explorer } from "./typist.js";

/** Each stage stops at its number of games or of typed lines, whichever comes first. */
const SCOUTING = { games: 40, turns: 1200 };
const PLAIN = { games: 200, turns: 5000 };
const MUTATED = { games: 1200, turns: 14_000 };
const KEPT = { games: 260, turns: 3200 };
/** Plain games fill up to this, as a student's words are learned from many examples. */
const LEAST = { games: 200, turns: 2200 };
/** Those beyond this are spare. */
const CORE = { games: 100, turns: 1100 };
/** Mutating stops after this many games with nothing new. */
const PATIENCE = 150;
const SHORT_GAME = 30;

/** Plays the solution, and keeps the games that show most. Throws UnfitSolution. The result depends on no seed. */
export async function explore(solution: Solution): Promise<Exploration> {
  const opened = await openSolution(solution);
  return exploreOpened(opened, solution).finally(opened.close);
}

async function exploreOpened({ program, sources }: OpenedSolution, solution: Solution): Promise<Exploration> {
  const recorder = new Recorder(program, solution);
  const dice = new SeededDice(0, 0, STREAM.strategy);
  const literals = [
    ...new Set(sources.flatMap(({ text }) => splitCode(text).code.match(/(?<![\w.])\d+(?:\.\d+)?/g) ?? [])),
  ];

  const scouted = await within(SCOUTING, () =>
    recorder.play((prompt, turns) => (turns.length > SHORT_GAME ? undefined : randomLine(prompt, dice))),
  );
  if (recorder.overdrawn && scouted.every(({ turns }) => timedDraws(turns).length === 0))
    throw drawsTooMuch(solution, recorder.overdrawn);
  await requireRepeatable(recorder, scouted, solution);
  if (scouted.every(({ turns }) => turns.length === 1 && turns[0]?.draws.length === 0)) {
    return { games: scouted.slice(0, 1), decks: [], sweeps: [], isSeeded: false };
  }
  await countFaces(recorder, scouted);

  const plain = await within(PLAIN, (count) => {
    const typist = explorer({ dice, literals }, [0, 0.3, 0.8][count % 3] ?? 0);
    return recorder.play((prompt, turns) =>
      count % 4 > 0 && turns.length > SHORT_GAME ? undefined : typist(prompt, turns),
    );
  });
  const traits = new Traits(new Reading(plain).reader, solution.inputs, literals);
  const seen = new Set<string>();
  const notable: { game: RecordedGame; traits: Map<string, number> }[] = [];
  const consider = (game: RecordedGame): RecordedGame => {
    const own = traits.of(game);
    const known = seen.size;
    for (const trait of own.keys()) seen.add(trait);
    if (seen.size > known) notable.push({ game, traits: own });
    return game;
  };
  for (const game of plain) consider(game);
  let lastNews = { at: 0, known: seen.size };
  await within(MUTATED, async (count) => {
    if (seen.size > lastNews.known) lastNews = { at: count, known: seen.size };
    if (count > lastNews.at + PATIENCE) return undefined;
    const pick = (): RecordedGame => notable[dice.roll("parent", 0, notable.length - 1)]?.game as RecordedGame;
    const parent = bestBy([pick(), pick()], ({ turns }) => -turns.length) as RecordedGame;
    return consider(await mutate(recorder, parent, { dice, literals }));
  });

  const telling = mostTelling(notable);
  const others = plain.flatMap((game, at) => [upTo(game, SHORT_GAME), notable.at(-1 - at)?.game]);
  const candidates = distinct([...telling, ...others.filter((game) => game !== undefined)]);
  const filledTo = (least: typeof LEAST): Promise<RecordedGame[]> =>
    within(
      { games: Math.max(least.games, telling.length + 20), turns: Math.max(least.turns, turnsIn(telling) + 300) },
      async (count) => candidates[count],
    );
  const core = await filledTo(CORE);
  const games = await filledTo(LEAST);
  const sample = games.filter(({ turns }) => turns.length > 2).slice(0, 40);
  const bases = sample.length > 0 ? sample : games.slice(0, 40);
  const shuffled = await findDecks(
    bases.map(({ turns }) => timedDraws(turns)),
    async (index, luck, last) => textOf(await recorder.replayThrough(upTo(bases[index] as RecordedGame, last), luck)),
  );
  const decks = [...shuffled, ...(await findRedrawnDecks(recorder, games, shuffled))];
  const sweeps = await sweepDraws(recorder, games, decks);
  return {
    games: games
      .map((game, at) => (at < core.length ? game : { ...game, isSpare: true }))
      .sort((a, b) => a.turns.length - b.turns.length),
    decks,
    sweeps,
    sample: await sampleFirstLuck(recorder, sweeps),
    isSeeded: isSeeded(scouted.map(({ turns }) => timedDraws(turns))),
    overdrawn: recorder.overdrawn,
  };
}

async function within(
  limit: typeof PLAIN,
  play: (count: number) => Promise<RecordedGame | undefined>,
): Promise<RecordedGame[]> {
  const games: RecordedGame[] = [];
  for (let turns = 0; games.length < limit.games && turns < limit.turns; ) {
    const game = await play(games.length);
    if (game === undefined) break;
    games.push(game);
    turns += game.turns.length;
  }
  return games;
}

/** Again and again, the game that adds most for its length, cut off after its last news unless its end is near. */
function mostTelling(notable: readonly { game: RecordedGame; traits: Map<string, number> }[]): RecordedGame[] {
  const kept: RecordedGame[] = [];
  let left = notable.map(({ game, traits }) => ({ game, news: [...traits] }));
  for (let turns = 0; kept.length < KEPT.games && turns < KEPT.turns && left.length > 0; ) {
    const best = bestBy(left, ({ game, news }) => news.length / (8 + game.turns.length)) as (typeof left)[number];
    const game = upTo(best.game, Math.max(...best.news.map(([, turn]) => turn)) + 4);
    kept.push(game);
    turns += game.turns.length;
    const told = new Set(best.news.map(([trait]) => trait));
    for (const other of left) other.news = other.news.filter(([trait]) => !told.has(trait));
    left = left.filter(({ news }) => news.length > 0);
  }
  return kept;
}

function turnsIn(games: readonly RecordedGame[]): number {
  return games.reduce((total, { turns }) => total + turns.length, 0);
}

function distinct(games: readonly RecordedGame[]): RecordedGame[] {
  return [
    ...new Map(
      games.map((game) => [JSON.stringify(game.turns.map(({ typed, output }) => [typed, output])), game]),
    ).values(),
  ];
}
