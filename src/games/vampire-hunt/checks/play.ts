import { faultsLike } from "../../../referee/java/random-method.js";
import { Ledger } from "../../../referee/ledger.js";
import { isReadable } from "../../../referee/odds/sample.js";
import type { Cell } from "../rules.js";
import { type Dialect, findDialect, playHunt } from "./converse.js";
import { type HuntFacts, learnModel, type Model, readHunt } from "./facts.js";
import { Cave, type Hunt } from "./hunt.js";
import { judgeHunts } from "./judge.js";
import { judgePosition, type Trust } from "./judge-position.js";
import { checkMethods, explainsDistances } from "./methods.js";
import { judgeFixedSeed, judgeOdds, type Samples, samplesFor, takeDraws } from "./odds.js";
import { nearMiss, stalk, wander, wideMiss } from "./player.js";
import { learnPosition } from "./read-position.js";

/** `patience` is the games after which we stop for draws that we cannot read or reach. */
const GAMES = { wandering: 24, stalking: 96, patience: 60 };

export async function play(referee: Cave["referee"]): Promise<void> {
  const cave = new Cave(referee);
  const [badMyRand, badDistance] = await checkMethods(cave);
  const dialect = await findDialect(cave);
  if (dialect === undefined) return referee.giveUp();
  const hunts = await explore(cave, dialect);
  const model = learnModel(hunts, cave);
  const guessed = hunts.some(({ guesses }) => guesses.some(({ end }) => end.state === "waiting"));
  // A sequel may share the cave and the blood, but answering a guess with a distance is this game.
  const isAHunt = !guessed || model.position.distances.size > 0 || referee.handoutMessages.has("guessPrompt");
  if (!model.position.fitsOneVictim && !(referee.soundsLikeTheGame && isAHunt)) return referee.giveUp();

  const games = hunts.map((hunt) => readHunt(hunt, model, cave));
  const trust = judgePosition(new Ledger(), games, cave);
  trust.reveal &&= games.some(({ cheated, reveal }) => cheated && reveal);
  const samples = samplesFor(cave.rules, referee.alpha);
  games.push(...(await gather(cave, dialect, model, trust, samples)));

  const { caveSize, bloodMin, bloodMax, arrowMax } = cave.rules;
  const isMyRands =
    badMyRand &&
    (await faultsLike(referee, badMyRand, [
      [0, caveSize - 1],
      [bloodMin, bloodMax],
      [0, arrowMax],
    ]));
  const isFindDistances = badDistance && (!trust.reveal || (await explainsDistances(cave, badDistance, games)));
  judgeHunts(cave, games, {
    distance: isFindDistances ? "find-distance" : undefined,
    loss: (points) => (isMyRands?.({ due: [0, arrowMax], seen: [points, points] }) ? "my-rand" : undefined),
  });
  judgeOdds(cave, samples, ({ ranges }) => (isMyRands?.(ranges) ? "my-rand" : undefined));
  judgeFixedSeed(cave, samples, games.slice(hunts.length));
}

async function explore(cave: Cave, dialect: Dialect): Promise<Hunt[]> {
  const hunts: Hunt[] = [];
  while (hunts.length < GAMES.wandering && cave.referee.canPlay)
    hunts.push(await playHunt(cave, dialect, hunts.length % 2 === 0, wander(cave)));
  const position = learnPosition(hunts, cave);
  for (let game = 0; game < GAMES.stalking && cave.referee.canPlay; game++) {
    // Wins on the first turn, wins on the last blood point, and losses.
    const misses = game % 4 === 3 ? cave.untilDeath : (game >> 2) % (cave.rules.bloodMax + 1);
    hunts.push(
      await playHunt(
        cave,
        dialect,
        game % 3 !== 2,
        stalk(cave, position, nearMiss, () => misses),
      ),
    );
  }
  return hunts;
}

/** Plays on until the odds are settled, and a victim in every cell has been missed and then found. */
async function gather(
  cave: Cave,
  dialect: Dialect,
  model: Model,
  trust: Trust,
  samples: Samples,
): Promise<HuntFacts[]> {
  const { victims, bloods, byBlood } = samples;
  const games: HuntFacts[] = [];
  const unmet = new Set(cave.cells.map(({ x, y }) => `${x} ${y}`));
  const isFlowing = ({ draws }: { draws: readonly unknown[] }): boolean =>
    games.length < GAMES.patience || (draws.length > games.length / 10 && isReadable(draws.slice(0, GAMES.patience)));
  const wants = (...some: Samples["victims" | "bloods"][]): boolean =>
    some.some((one) => !one.isComplete && isFlowing(one));
  const seeksCells = (): boolean => unmet.size > 0 && victims.draws.length < victims.planned && isFlowing(victims);
  while (cave.referee.canPlay && (wants(byBlood.losses, byBlood.steps, victims, bloods) || seeksCells())) {
    // Without a cheat line, three distances fix the victim; without a starting line, the first turn shows the blood.
    const least = trust.reveal
      ? Number(!model.blood.starts?.size || games.slice(0, 3).some(({ reveal }) => !reveal))
      : 3;
    const misses = wants(byBlood.losses, byBlood.steps) ? Math.max(3, cave.rules.bloodMin - 1) : least;
    const missesAt = (cell?: Cell): number => Math.max(misses, Number(unmet.has(`${cell?.x} ${cell?.y}`)));
    const game = readHunt(
      await playHunt(cave, dialect, trust.reveal, stalk(cave, model.position, wideMiss, missesAt)),
      model,
      cave,
    );
    games.push(game);
    takeDraws(samples, game, trust, cave.rules);
    unmet.delete(`${victims.draws.at(-1)?.x} ${victims.draws.at(-1)?.y}`);
  }
  return games;
}
