import { once } from "node:events";
import { execa } from "execa";
import { onTestFinished } from "vitest";
import { bin } from "../support/workspace.js";

/** Runs `playgrade review` in `cwd` until the test ends. */
export async function startReview(cwd: string, ...args: string[]) {
  const server = execa(process.execPath, [bin, "review", "--no-open", ...args], { cwd, reject: false });
  const stop = (signal: NodeJS.Signals = "SIGINT") => {
    server.kill(signal);
    return server;
  };
  onTestFinished(async () => void (await stop()));
  const failed = server.then(({ stderr }) => Promise.reject(new Error(stderr)));
  failed.catch(() => {});
  const [line] = await Promise.race([once(server.stdout, "data"), failed]);
  return { address: String(line).trim(), stop };
}

/** Talks to the server as one tab does. */
export function tabAt(address: string) {
  const call = async (name: string, input: object = {}) => {
    const response = await fetch(`${address}api/${name}`, { method: "POST", body: JSON.stringify(input) });
    return { status: response.status, ...(await response.json()) };
  };
  const decide = ({ seen, assignmentHash }, ...changes: object[]) => call("decide", { seen, assignmentHash, changes });
  return { call, decide };
}

export function pointsFor({ id, hash }, check: string, points: number) {
  return { kind: "points", students: [{ id, hash }], lines: [{ check, points }], reason: "Because" };
}
