import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import path from "node:path";
import { gunzipSync, gzipSync } from "node:zlib";
import { InputRanOut } from "../engine/play.js";
import { ownCodeHash } from "../files/own-code.js";
import type { Luck, Program } from "../referee/program.js";
import { cacheFolder, storeInCache } from "../runners/cache.js";
import type { Exploration } from "../solution/exploration.js";
import { type RecordedGame, typedIn } from "../solution/recording.js";
import type { Solution } from "../solution/solution.js";
import { differenceOf, type Listed, requirePrinted, type SampleRun } from "./sample-runs.js";
import { fractionsOf, luckInOrder, playMoves, transcribed, withSolution } from "./solution-games.js";
import type { SolutionScenario } from "./solution-scenario.js";

/**
 * The games that the solutions play for some scenarios. They are kept in the cache, so that no solution runs while a
 * class is graded. `hash` covers the solutions and their settings.
 */
export async function runsOfSolutions(
  listed: readonly Listed<SolutionScenario>[],
  explorations: readonly Exploration[],
  hash: string,
): Promise<SampleRun[]> {
  const faces = explorations.map(facesBySite);
  const deciding = [ownCodeHash(), hash, listed.map((one) => one.hash), faces.map((bySite) => [...bySite])];
  const key = createHash("sha256").update(JSON.stringify(deciding)).digest("hex").slice(0, 32);
  const folder = cacheFolder();
  // With this ending, old ones are cleared away together with old explorations.
  const file = folder && path.join(folder, `${key}.scenarios.exploration`);
  try {
    if (file !== undefined) return JSON.parse(gunzipSync(readFileSync(file)).toString());
  } catch {
    // One that is absent or damaged is made again.
  }
  const runs = await record(listed, faces);
  if (file !== undefined) storeInCache(file, gzipSync(JSON.stringify(runs)));
  return runs;
}

type Faces = ReadonlyMap<string, number>;

async function record(listed: readonly Listed<SolutionScenario>[], faces: readonly Faces[]): Promise<SampleRun[]> {
  const runs: { one: Listed; first: RecordedGame; games: (RecordedGame | null)[] }[] = [];
  for (const [number, solution] of (listed[0]?.scenario.solutions ?? []).entries()) {
    const own = faces[number] ?? new Map();
    await withSolution(solution, async (program) => {
      if (number > 0) {
        for (const { one, first, games } of runs) games.push(await playAlike(program, solution, own, one, first));
        return;
      }
      for (const one of listed) {
        const first = withFaces(await one.scenario.play(program, countedLuck(own)), own);
        requirePrinted(one, transcribed(first.turns));
        runs.push({ one, first, games: [first] });
      }
    });
  }
  return runs.map(({ one: { name, saved, scenario }, first, games }) => ({
    name,
    saved,
    seed: scenario.seed,
    fractions: fractionsOf(first),
    games,
  }));
}

/** Another accepted solution's game with the lines and the luck of `first`, if it prints the same. */
async function playAlike(
  program: Program,
  solution: Solution,
  faces: Faces,
  listed: Listed,
  first: RecordedGame,
): Promise<RecordedGame | null> {
  const dice = { seed: listed.scenario.seed, index: 0, luck: luckInOrder(fractionsOf(first)) };
  try {
    const game = await playMoves(program, solution, dice, { lines: typedIn(first), blanksAreLayout: false });
    return differenceOf(listed, transcribed(game.turns)) ? null : withFaces(game, faces);
  } catch (error) {
    if (error instanceof InputRanOut) return null;
    throw error;
  }
}

/** Exploring counts the faces of draws that do not show them, and a program's dice are coupled by those. */
function facesBySite({ games }: Exploration): Faces {
  const draws = games.flatMap(({ turns }) => turns.flatMap((turn) => turn.draws));
  return new Map(draws.map(({ site, faces }) => [site, faces]));
}

function countedLuck(faces: Faces): Luck {
  return [...faces].map(([site, count]) => ({ sites: [site], fractions: [], faces: count || undefined }));
}

function withFaces({ turns, ended }: RecordedGame, faces: Faces): RecordedGame {
  return {
    turns: turns.map((turn) => ({
      ...turn,
      draws: turn.draws.map((draw) => ({ ...draw, faces: draw.faces || (faces.get(draw.site) ?? 0) })),
    })),
    ended,
  };
}
