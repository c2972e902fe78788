import { once } from "node:events";
import { chmodSync, mkdirSync, writeFileSync } from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import path from "node:path";
import { execa } from "execa";
import { TemporaryFolder } from "../../files/temporary-folder.js";
import { DEFAULT_LIMITS } from "../limits.js";
import type { Wrap } from "./access.js";

/** Shell commands, run in the working folder, by what they do. */
const NEEDED = {
  "read its own files": "cat ../file",
  "write in its working folder": "echo > file",
};
const FORBIDDEN = {
  "read your files": 'cat "$TOP/private/file"',
  "read a hidden file": 'cat "$TOP/shown/file"',
  "write outside its working folder": 'echo > "$TOP/private/file"',
  "change its own source": "echo > ../file",
  "use the network": 'echo > "/dev/tcp/127.0.0.1/$PORT"',
  "signal other programs": 'kill -0 "$PLAYGRADE"',
};
const SCRIPT = Object.entries({ ...NEEDED, ...FORBIDDEN })
  .map(([deed, command]) => `if (${command}) >/dev/null 2>&1; then echo "${deed}"; fi`)
  .join("\n");

/** Tries to get out of a sandbox, to files and a port that are made for the purpose. Says what went wrong, if anything. */
export async function selfTest(wrap: Wrap): Promise<string | undefined> {
  const top = new TemporaryFolder();
  const server = createServer((socket) => socket.destroy());
  try {
    await once(server.listen(0, "127.0.0.1"), "listening");
    const at = (name: string): string => path.join(top.path, name);
    for (const name of ["private", "shown", "own", "own/box", "own/box/work"]) makeOpenFolder(at(name));
    const cwd = at("own/box/work");
    const env = {
      PATH: "/usr/bin:/bin",
      TOP: top.path,
      PORT: String((server.address() as AddressInfo).port),
      PLAYGRADE: String(process.pid),
    };
    const run = ([program = "", ...args]: string[]) =>
      execa(program, args, { cwd, env, extendEnv: false, stdin: "ignore", reject: false, timeout: 60_000 });
    const shell = ["/bin/bash", "-c", SCRIPT];
    const access = {
      limits: DEFAULT_LIMITS,
      cwd,
      readable: [at("shown")],
      writable: [],
      hidden: [at("shown/file")],
      workspace: { folder: at("own/box"), scratch: cwd },
    };
    const [free, held] = await Promise.all([run(shell), run(wrap(shell, access))]);
    if (held.failed) return `it could not start a program (${held.stderr?.split("\n")[0] || held.code || held.signal})`;
    return verdictOn(free.stdout ?? "", held.stdout);
  } catch (error) {
    if (server.listening) throw error;
    return "playgrade could not open a port on this machine to test it with";
  } finally {
    server.close();
    await top.remove();
  }
}

/** A refusal counts only where the same deed works with no sandbox. */
function verdictOn(doneFree: string, doneHeld: string): string | undefined {
  const escaped = Object.keys(FORBIDDEN).filter((deed) => doneHeld.includes(deed));
  if (escaped.length > 0) return `a program could ${escaped.join(", ")}`;
  const denied = Object.keys(NEEDED).find((deed) => !doneHeld.includes(deed));
  if (denied) return `a program could not ${denied}`;
  const untested = Object.keys(FORBIDDEN).find((deed) => !doneFree.includes(deed));
  return untested && `it could not be tested whether a program can ${untested}`;
}

/** With a file in it. Permissions must not be what keeps a program out. */
function makeOpenFolder(folder: string): void {
  mkdirSync(folder);
  writeFileSync(path.join(folder, "file"), "\n");
  chmodSync(folder, 0o777);
  chmodSync(path.join(folder, "file"), 0o666);
}
