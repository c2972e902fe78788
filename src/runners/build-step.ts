import { Unbuildable } from "../submission/list-files.js";
import type { Job, Workspace } from "./workspace.js";

const KEPT_CHARACTERS = 256 * 1024;

/** Runs a compiler to its end, confined. `secondsLeft` is what remains of the submission's time to build. */
export async function runBuildStep(
  workspace: Workspace,
  job: Job,
  secondsLeft = job.limits.buildSeconds,
): Promise<{ succeeded: boolean; output: string }> {
  const child = workspace.launch(workspace.confine(job), ["ignore", "pipe", "pipe"]);
  let output = "";
  const keep = (text: unknown): void => {
    if (output.length < KEPT_CHARACTERS) output += String(text);
  };
  child.stdout?.setEncoding("utf8").on("data", keep);
  child.stderr?.setEncoding("utf8").on("data", keep);
  let timer: NodeJS.Timeout | undefined;
  const ending = await new Promise((resolve) => {
    timer = setTimeout(resolve, Math.max(0, secondsLeft) * 1000, "late");
    child.on("error", keep).once("close", resolve);
  });
  clearTimeout(timer);
  await workspace.stop(child);
  if (ending === "late") throw new Unbuildable(`Compiling took more than ${job.limits.buildSeconds} seconds.`);
  return { succeeded: ending === 0, output };
}
