import { shellWord } from "../../files/printable.js";
import type { CheckResult } from "../../grading/results.js";

const WORD = String.raw`(?:[^\s'\\]|'[^']*'|\\')+`;
const REPLAY = new RegExp(`^playgrade replay (${WORD}) ${WORD}`);

/** Points each replay command at another copy of the submission, and perhaps of the assignment. */
export function retargetReplays(
  checks: CheckResult[],
  submission: string,
  assignment = (was: string) => was,
): CheckResult[] {
  const argument = (path: string): string => shellWord(path.startsWith("-") ? `./${path}` : path);
  const retarget = (_: string, word: string): string =>
    `playgrade replay ${argument(assignment(word.replace(/'([^']*)'|\\(')/g, "$1$2")))} ${argument(submission)}`;
  return checks.map((check) =>
    check.replay === undefined ? check : { ...check, replay: check.replay.replace(REPLAY, retarget) },
  );
}
