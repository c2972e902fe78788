import { existsSync, readFileSync } from "node:fs";
import path from "node:path";
import { execa } from "execa";
import { packagePath } from "../../files/package-files.js";
import type { Workspace } from "../workspace.js";
import { PIPE_NAMES } from "./pipes.js";

/** The command of a server that runs `game` once a game. */
export function shellServer(workspace: Workspace, game: readonly string[]): string[] {
  copyAsset(workspace, "reset.sh");
  return ["/bin/sh", copyAsset(workspace, "serve.sh"), workspace.folder, ...game];
}

/** The folder of that server's named pipes. */
export async function makePipes(workspace: Workspace): Promise<string> {
  const folder = workspace.makeFolder("pipes");
  if (!existsSync(path.join(folder, "orders"))) await execa("mkfifo", ["-m", "666", ...PIPE_NAMES], { cwd: folder });
  return folder;
}

/** Student code may be unable to see playgrade's own folder. */
export function copyAsset(workspace: Workspace, name: string): string {
  return workspace.write(`servers/${name}`, readFileSync(packagePath(`assets/servers/${name}`)));
}
