// A process of its own, which drives games as the student's user. In a default Docker container root may not watch
// another user's processes, and under Yama only an ancestor may. Root starts it, as the user may be unable to read it.
import { type StdioOptions, spawn } from "node:child_process";
import { createInterface } from "node:readline";
import type { Launch } from "../workspace.js";
import type { Driver, Move, ServerKind } from "./driver.js";
import { startDriver } from "./start-driver.js";

let driver: Driver | undefined;
for await (const line of createInterface({ input: process.stdin })) {
  if (driver) process.stdout.write(`${JSON.stringify(await driver.move(JSON.parse(line) as Move))}\n`);
  else driver = startAsStudent(JSON.parse(line));
}
await driver?.close();
process.exit();

function startAsStudent({ server, launch }: { server: ServerKind; launch: Required<Launch> }): Driver {
  const [program = "", ...args] = launch.command;
  const { uid, gid, cwd, env } = launch;
  process.setgroups?.([]);
  process.setgid?.(gid);
  process.setuid?.(uid);
  const start = (stdio: StdioOptions) => {
    const child = spawn(program, args, { cwd, env, stdio }).on("error", (error) => process.stderr.write(error.message));
    child.stderr?.pipe(process.stderr);
    return child;
  };
  return startDriver(server, start, new Set(), process.pid);
}
