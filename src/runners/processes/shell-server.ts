import { readFileSync } from "node:fs";
import { packagePath } from "../../files/package-files.js";
import type { Workspace } from "../workspace.js";

/** The command of a server that runs `game` once a game. */
export function shellServer(workspace: Workspace, game: readonly string[]): string[] {
  return ["/bin/sh", copyAsset(workspace, "serve.sh"), workspace.folder, ...game];
}

/** Student code may be unable to see playgrade's own folder. */
export function copyAsset(workspace: Workspace, name: string): string {
  return workspace.write(`servers/${name}`, readFileSync(packagePath(`assets/servers/${name}`)));
}
