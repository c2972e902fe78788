import { type Assignment, requireGame } from "../assignment/assignment.js";
import { graderOf, rubricOf } from "../assignment/rubric.js";
import { InputError } from "../engine/errors.js";
import { readSavedGames } from "../referee/converse/saved-games.js";
import { Referee } from "../referee/referee.js";
import type { Grade } from "./results.js";
import { checkRuns } from "./runs-check.js";
import { scoreChecks, totalOf } from "./scoring.js";

/** Referees pasted terminal text. `file` names it in errors. Checks that it cannot decide are left out. */
export async function gradeTranscript(given: Assignment, text: string, file: string): Promise<Grade> {
  const assignment = requireGame(given, "Refereeing saved output");
  const { game, messages } = assignment;
  const grader = await graderOf(game);
  if (grader.saved === undefined) {
    throw new InputError(`${game.name} cannot referee saved output. Check the program itself instead.`);
  }
  const referee = new Referee({ ...assignment, seed: 1 }, grader);
  const sessions = readSavedGames(text, messages, grader.saved);
  referee.sessions.push(...sessions);
  if (sessions.length > 0 && referee.soundsLikeTheGame) grader.saved.judge(referee, sessions);
  const judged = grader.checks.map(({ id }) => referee.verdictOn(id));
  referee.wording.report(referee);
  if (
    ![...judged, referee.verdictOn("wording")].some(({ passed, faults }) => passed !== undefined || faults.length > 0)
  ) {
    throw new InputError(
      `${file} shows no game of ${game.title} with answers typed at its prompts. ` +
        "Paste the terminal's text, with what was typed (tee and > leave that out), or check the program itself.",
    );
  }
  checkRuns(referee);
  const all = scoreChecks(await rubricOf(assignment), {
    ledger: referee,
    unplayable: undefined,
    replayCommand: () => undefined,
  });
  const checks = all.filter(({ status }) => status === "pass" || status === "fail");
  const leftOut = all.filter((check) => !checks.includes(check)).map(({ id }) => id);
  const notes = leftOut.length === 0 ? [] : [`Left out, as this text cannot decide them: ${leftOut.join(", ")}.`];
  return { ...totalOf(checks), gamesPlayed: sessions.length, readings: referee.readings, notes, checks };
}
