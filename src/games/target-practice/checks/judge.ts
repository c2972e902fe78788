import { counted } from "../../../engine/words.js";
import { Hearing } from "../../../referee/judge/hearing.js";
import { means } from "../../../referee/read/sentences.js";
import { canFire, endingOf, refusalOf, type TargetEvent, type TargetState } from "../rules.js";
import { judgeAdd, judgeListing } from "./judge-add.js";
import { handoutErrorIn, judgeRefusal, partOf } from "./judge-errors.js";
import { judgeImpacts } from "./judge-impact.js";
import { judgeCounts, judgeHits, judgeShot } from "./judge-shot.js";
import type { Findings, Model, RangeHearing } from "./model.js";
import type { RangeReferee, Round, Turn } from "./round.js";
import { wordsOf } from "./words.js";

const GOES_ON = {
  exit: ["exit does not end it", "The program went on after exit."],
  allHit: ["goes on when all are hit", "Every target was hit, but the game went on."],
  allEmpty: [
    "goes on when all are empty",
    "Every cannon had fired all the shots that it was given, but the game went on.",
  ],
} as const;

export function judgeRounds(referee: RangeReferee, rounds: readonly Round[], model: Model): void {
  const findings: Findings = { shots: [], turned: new Set() };
  for (const { opening, turns } of rounds) {
    const hearing = Object.assign(new Hearing<TargetState, TargetEvent>(referee), { model, ...findings });
    const early = () =>
      hearing.fail("ending", "ends before the first command", "The program ended before it asked for a command.", {
        blocks: true,
      });
    hearing.follow([opening], ({ end }) => end.state !== "exited" || early());
    hearing.follow(
      turns,
      (turn) => judgeTurn(hearing, turn),
      (due, turn) => wordsOf(hearing, due, turn, turn === turns.at(-1)),
    );
  }
  judgeImpacts(referee, model, findings);
}

function judgeTurn(hearing: RangeHearing, turn: Turn): boolean {
  const { move } = turn;
  const { referee, state } = hearing;
  const refusal = refusalOf(state, move);
  if (refusal !== undefined && !judgeRefusal(hearing, turn, refusal)) return false;
  if (refusal === undefined && move.type !== "exit") {
    const error = move.type === "fire" && !canFire(state.cannons[move.cannon]) ? undefined : handoutErrorIn(turn);
    const piece = move.type === "target" ? "target" : "cannon";
    const isDone =
      move.type === "fire"
        ? judgeShot(hearing, turn, move.cannon)
        : judgeAdd(hearing, turn, piece) && judgeHits(hearing, turn);
    if (!isDone) return false;
    const more = error && { at: error, part: partOf(error.refusal), wordsHold: !referee.brief.strictWording };
    if (more)
      hearing.fail(
        "errors",
        "an error without its cause",
        "The command was legal, but the program printed an error.",
        more,
      );
  }
  judgeListing(hearing, turn, "target");
  judgeListing(hearing, turn, "cannon");
  judgeCounts(hearing, turn);
  return (turn.ended || turn.end.state === "waiting") && judgeEnding(hearing, turn);
}

/** `ending`, by the hits and shots that the program itself has shown. True while the game goes on. */
function judgeEnding(hearing: RangeHearing, { move, ended, said }: Turn): boolean {
  const { referee, state, model, fail, reach } = hearing;
  state.ending = move.type === "exit" ? "exit" : endingOf(state);
  const { ending, targets, cannons } = state;
  const standing = counted(targets.filter(({ hit }) => !hit).length, "target");
  if (ending !== undefined && !ended) {
    // Where the program does not show its marks or counts, a fault in keeping them may be all that is wrong.
    const marksHits = [...model.hits.markers.values()].some(({ lasting }) => lasting);
    const causedBy =
      ending === "allHit" && !marksHits
        ? "hits"
        : ending === "allEmpty" && model.counts.size === 0
          ? "shots"
          : undefined;
    // Nothing more was due in this game.
    hearing.isWorded = false;
    if (ending === "exit") referee.explain("system-exit", "ending");
    return !fail("ending", GOES_ON[ending][0], GOES_ON[ending][1], { causedBy });
  }
  if (ending === undefined && ended) {
    const bare = targets.length === 0 ? "targets" : cannons.length === 0 && "cannons";
    if (bare)
      return fail(
        "ending",
        `ends with no ${bare}`,
        `The game ended when there were no ${bare} yet. Having no ${bare} should not end it.`,
        { blocks: true },
      );
    const occasion = said.some((one) => means(one, "allHit")) ? "said that all targets were hit, and " : "";
    const message = `The game ${occasion}ended with ${standing} standing and ${counted(cannons.filter(canFire).length, "cannon")} loaded. It should end only when all targets are hit or all cannons are empty.`;
    return fail("ending", "ends too early", message, {
      occasion,
      causedBy: model.hits.markers.size === 0 ? "hits" : undefined,
      blocks: true,
    });
  }
  const at = ending === "allHit" ? undefined : said.find((one) => means(one, "allHit"));
  const when = targets.length === 0 ? "there were no targets" : `${standing} still stood`;
  if (at)
    return fail("ending", "announces a win too early", `The program said that all targets were hit when ${when}.`, {
      at,
      blocks: true,
    });
  if (ending !== undefined) reach("ending", ending);
  return ending === undefined;
}
