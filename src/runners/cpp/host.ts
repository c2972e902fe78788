import type { Limits } from "../limits.js";
import { copyAsset } from "../processes/shell-server.js";
import type { Job, Workspace } from "../workspace.js";
import type { Habits } from "./habits.js";

/** Starts a built program, which assets/servers/serve.c has made the server of its own games. */
export function hostJob(workspace: Workspace, executable: string, habits: Habits, limits: Limits): Job {
  copyAsset(workspace, "reset.sh");
  const env = {
    PLAYGRADE_BOX: workspace.folder,
    PLAYGRADE_CLOCK: `${workspace.folder}/clock`,
    PLAYGRADE_LUCK: `${workspace.folder}/luck`,
    ...(habits.needsTrueStdin ? { PLAYGRADE_TRUE_STDIN: "1" } : {}),
    // Otherwise every fork would look up the libraries' functions again.
    ...(habits.needsNewProcess ? { PLAYGRADE_AFRESH: executable } : { LD_BIND_NOW: "1" }),
  };
  return { command: [...workspace.memoryGuard(limits), executable], limits, env };
}
