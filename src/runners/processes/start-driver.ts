import type { ChildProcess, StdioOptions } from "node:child_process";
import { CommandDriver } from "./command-driver.js";
import type { Driver, ServerKind } from "./driver.js";
import { HOST_STDIO, HostDriver } from "./host-driver.js";

/** `session` leads the session that the server is in, where that is not the server itself. */
export function startDriver(
  server: ServerKind,
  launch: (stdio: StdioOptions) => ChildProcess,
  knownPrompts: Set<string>,
  session?: number,
): Driver {
  return server.kind === "host"
    ? new HostDriver(launch(HOST_STDIO), server.isSolitary, knownPrompts, session)
    : new CommandDriver(server.pipes, () => launch(["ignore", "ignore", "pipe"]), knownPrompts, session);
}
