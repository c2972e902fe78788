import type { Grader } from "../../../referee/grader.js";
import { checkMethodHeaders } from "../../../referee/java/method-headers.js";
import { Ledger } from "../../../referee/ledger.js";
import type { VampireRules } from "../settings.js";
import { findDialect } from "./dialect.js";
import { OPENING } from "./expect-wording.js";
import { learnModel, readHunt } from "./facts.js";
import { caveOf, type Hunt, type HuntReferee } from "./hunt.js";
import { judgeLogic } from "./judge.js";
import { judgePosition } from "./judge-position.js";
import { checkMethods } from "./methods.js";
import { gatherSamples, judgeOdds } from "./play-odds.js";
import { type Hunter, stalk, untilDeath, wander } from "./player.js";
import { learnPosition } from "./read-position.js";
import { saved } from "./saved.js";

export const grader: Grader<VampireRules> = {
  checks: [
    { id: "cheat", title: "The true position is shown when asked, and only then", points: 5 },
    { id: "distance", title: "Every distance fits one unmoving victim", points: 10 },
    { id: "blood", title: "Each turn's loss is an arrow's, and the message agrees", points: 10 },
    { id: "ending", title: "The right guess wins, 0 or less loses, and nothing else ends it", points: 10 },
    { id: "victim-odds", title: "The victim is as likely in every cell", points: 5, statistical: true },
    { id: "blood-odds", title: "Every starting blood value is as likely", points: 5, statistical: true },
    { id: "arrow-odds", title: "Arrows are even, and independent from turn to turn", points: 5, statistical: true },
    { id: "my-rand", title: "myRand is inclusive, uniform and used", points: 10, statistical: true, javaOnly: true },
    { id: "find-distance", title: "findDistance is right and used", points: 10, javaOnly: true },
    {
      id: "method-headers",
      title: "Each method has a header with its name and a description",
      points: 5,
      javaOnly: true,
    },
  ],
  vocabulary: ["vampir", "victim", "blood", "arrow", "cheat", "cave", "prey"],
  requiredNames: ["myRand", "findDistance"],
  fixedPlaceholders: ["max"],
  play,
  readSource: (referee, source) => checkMethodHeaders(referee, "method-headers", source),
  saved,
};

const WANDERING_GAMES = 24;
const STALKING_GAMES = 96;

async function play(referee: HuntReferee): Promise<void> {
  const { badMyRand, badDistance } = await checkMethods(referee);
  const cave = caveOf(referee);
  const dialect = await findDialect(referee, cave);
  if (dialect === undefined) return referee.giveUp(OPENING);
  const hunter = { referee, cave, dialect };
  const hunts = await explore(hunter);
  const model = learnModel(hunts, cave);
  const guessed = hunts.some(({ guesses }) => guesses.some(({ exchanges }) => exchanges.at(-1)?.state === "waiting"));
  // A sequel may share the cave and the blood, but answering a guess with a distance is this game.
  const { distanceSlots, fitsOneVictim } = model.position;
  const isAHunt = !guessed || distanceSlots.size > 0 || referee.handoutMessages.has("guessPrompt");
  if (!fitsOneVictim && !(referee.soundsLikeTheGame && isAHunt)) return referee.giveUp(OPENING);

  const explored = hunts.map((hunt) => readHunt(hunt, model, cave));
  const trust = judgePosition(new Ledger(), explored, cave);
  const reveals = explored.some(({ hunt, reveal }) => hunt.cheated && reveal);
  const { samples, games } = await gatherSamples(hunter, model, { ...trust, reveal: trust.reveal && reveals });
  judgeLogic(referee, [...explored, ...games], cave, badDistance);
  judgeOdds(hunter, samples, badMyRand ? "my-rand" : undefined);
  if (!guessed) for (const { id } of grader.checks) referee.block(id, "ending");
  referee.block("victim-odds", "distance");
  referee.block("arrow-odds", "ending");
}

async function explore(hunter: Hunter): Promise<Hunt[]> {
  const { referee, cave } = hunter;
  const hunts: Hunt[] = [];
  for (let game = 0; game < WANDERING_GAMES && referee.canPlay; game++)
    hunts.push(await wander(hunter, game % 2 === 0));
  const position = learnPosition(hunts, cave);
  for (let game = 0; game < STALKING_GAMES && referee.canPlay; game++) {
    // Wins on the first turn, wins on the last blood point, and losses.
    const misses = game % 4 === 3 ? untilDeath(cave) : (game >> 2) % (referee.rules.bloodMax + 1);
    hunts.push(await stalk(hunter, position, { cheat: game % 3 !== 2, misses, aim: "near" }));
  }
  return hunts;
}
