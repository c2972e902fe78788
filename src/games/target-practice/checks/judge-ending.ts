import { counted } from "../../../engine/words.js";
import { means } from "../../../referee/sentences.js";
import { endOf } from "../../../referee/session.js";
import { hasEnded } from "../../../referee/side-questions.js";
import { canFire, endingOf } from "../rules.js";
import type { Hearing } from "./judge-context.js";

/** `ending`, by the hits and shots that the program itself has shown. True while the game goes on. */
export function judgeEnding({ turn, field, model, fail, reached }: Hearing): boolean {
  const end = endOf(turn);
  const ended = hasEnded(end);
  if (!ended && end.state !== "waiting") return false;
  const expected = turn.move.type === "exit" ? "exit" : endingOf(field);
  const victory = model.reader.of(turn.exchanges).find((said) => means(said, "allHit"));
  // Where the program does not show its counts, a fault in keeping them may be all that is wrong.
  const hidden = { allHit: "hits", allEmpty: model.shots.size === 0 ? "shots" : undefined, exit: undefined };
  if (expected !== undefined && !ended) {
    const marksHits = [...model.hits.markers.values()].some(({ lasting }) => lasting);
    fail("ending", {
      ...GOES_ON[expected],
      causedBy: expected === "allHit" && marksHits ? undefined : hidden[expected],
    });
    return true;
  }
  const standing = field.targets.filter(({ hit }) => !hit).length;
  const loaded = field.cannons.filter(canFire).length;
  if (expected === undefined && ended) {
    const bare = field.targets.length === 0 ? "targets" : field.cannons.length === 0 ? "cannons" : undefined;
    const state = bare
      ? `when there were no ${bare} yet`
      : `with ${counted(standing, "target")} standing and ${counted(loaded, "cannon")} loaded`;
    const rule = bare ? `Having no ${bare} does not end it.` : "It ends only when all are hit or all are empty.";
    const unsure = !bare && model.hits.markers.size === 0 ? "hits" : undefined;
    fail("ending", {
      kind: bare ? `ends with no ${bare}` : "ends too early",
      message: `The game ended ${state}. ${rule}`,
      causedBy: unsure,
    });
    return false;
  }
  if (victory !== undefined && expected !== "allHit") {
    const state = field.targets.length === 0 ? "there were no targets" : `${counted(standing, "target")} still stood`;
    fail("ending", {
      kind: "announces a win too early",
      message: `The program said that all targets were hit when ${state}.`,
      at: victory,
    });
    return false;
  }
  if (expected !== undefined) reached.add(expected);
  return expected === undefined;
}

const GOES_ON = {
  exit: { kind: "exit does not end it", message: "The program went on after exit." },
  allHit: { kind: "goes on when all are hit", message: "Every target was hit, but the game went on." },
  allEmpty: { kind: "goes on when all are empty", message: "Every cannon was empty, but the game went on." },
} as const;
