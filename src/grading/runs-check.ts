import { many } from "../referee/odds/bias.js";
import type { Proceedings } from "../referee/proceedings.js";
import { isBroken } from "../referee/session.js";

const VERBS = { crashed: "crashes", hung: "hangs", flooded: "floods the output" } as Readonly<Record<string, string>>;

/** The `runs` check, over every game that was played. */
export function checkRuns(referee: Proceedings): void {
  // Before anything is typed, no trial of ours can be the cause.
  const sessions = referee.sessions.filter(({ trial, exchanges }) => !trial || exchanges.length === 1);
  for (const { last, blame } of sessions) {
    if (!isBroken(last)) continue;
    const when =
      last.typed === undefined ? "Before anything was typed" : `After ${JSON.stringify(last.typed)} was typed`;
    referee.fail("runs", {
      kind: `the program ${VERBS[last.state]}${last.thrown ? ` with ${last.thrown}` : ""}${blame === undefined ? "" : ` in the ${blame} check`}`,
      message: `${when}, the program ${last.state}: ${last.problem ?? "it gave no reason"}.`,
      at: { exchange: last },
      causedBy: blame,
    });
  }
  if (sessions.length > 0) referee.pass("runs", `No crash, hang or flood in ${many(sessions.length)} games.`);
}
