import { realpathSync } from "node:fs";
import path from "node:path";
import { stringify } from "yaml";
import { type Assignment, isAssignmentFile } from "../assignment/assignment.js";
import { isPackage } from "../assignment/package-file.js";
import { isModulePath } from "../catalog/user-modules.js";
import { packagePath } from "../files/package-files.js";
import { isWithin } from "../files/paths.js";
import type { GradescopeSettings } from "./gradescope-settings.js";
import { packageFiles, runtimeFiles } from "./node-modules.js";
import { packageOf } from "./student-package.js";
import { traceImports } from "./trace-imports.js";

/** By each file's place: its content, or the path to copy it from. */
export type Bundle = Map<string, Buffer | string>;

/** How a bundle's assignment is loaded. */
type Loading = Pick<GradescopeSettings, "assignment" | "module" | "rules">;

export const BUNDLED_PLAYGRADE = "node_modules/playgrade";
const ACCOUNT_DRIVER = "dist/runners/processes/account-driver.js";
const OWN_NOTICES = ["package.json", "LICENSE", "dist/LICENSES.txt"];
const ASSIGNMENT_FILE = "assignment/assignment.yaml";
const PACKAGE_FILE = "assignment/assignment.playgrade";

/** An assignment, and as much of playgrade as its script `entry` needs, to be run where only Node is installed. */
export async function bundleOf(assignment: Assignment, entry: string): Promise<{ bundle: Bundle; loading: Loading }> {
  const { source } = assignment.reference;
  const { game: name = "" } = assignment.settings;
  const gameFile = path.resolve(isAssignmentFile(source) ? path.dirname(source) : ".", name);
  const game = isModulePath(name) ? await traceImports(gameFile) : { files: [], packages: [] };
  // The paths in an assignment file may lead anywhere on this machine, so each is given a new place.
  const top = commonFolder(game.files);
  const gameFiles = game.files.map((file) => [path.join("game", path.relative(top, file)), file] as const);
  const { files, loading } = await assignmentFiles(assignment, gameFiles[0]?.[0]);

  const own = await Promise.all([entry, ACCOUNT_DRIVER].map((file) => traceImports(packagePath(file))));
  // A game's module loads the whole library, but not what that loads on demand, such as the charts.
  if (gameFiles.length > 0) own.push(await traceImports(packagePath("dist/index.js"), { lazy: false }));
  const root = realpathSync(packagePath("."));
  const ownFiles = [...OWN_NOTICES.map((name) => path.join(root, name)), ...own.flatMap(({ files }) => files)];
  const bundle = new Map<string, Buffer | string>([
    ...files,
    ...gameFiles.map(([place, file]) => [`assignment/${place}`, file] as const),
    ...ownFiles.map((file) => [path.join(BUNDLED_PLAYGRADE, path.relative(root, file)), file] as const),
    ...runtimeFiles(packagePath("assets"), `${BUNDLED_PLAYGRADE}/assets`),
    ...packageFiles([
      { place: BUNDLED_PLAYGRADE, uses: own.flatMap(({ packages }) => packages) },
      { place: "assignment/game", uses: game.packages },
    ]),
  ]);
  return { bundle, loading };
}

/** A solution and scenarios travel as the games that were recorded of them. `module` is the game's, in the bundle. */
async function assignmentFiles(
  assignment: Assignment,
  module: string | undefined,
): Promise<{ files: Bundle; loading: Loading }> {
  const { settings, reference, specification, starterFiles } = assignment;
  if (specification || settings.scenarios.length > 0 || isPackage(reference.source)) {
    const loading = { assignment: PACKAGE_FILE, module: module && `assignment/${module}` };
    return { files: new Map([[PACKAGE_FILE, await packageOf(assignment)]]), loading };
  }
  const starters = starterFiles.map((file, at) => [`starter-${at + 1}/${path.basename(file)}`, file] as const);
  const written = isAssignmentFile(reference.source) ? { ...settings, scenarios: undefined } : {};
  const moved = { ...written, game: module ?? settings.game, starterFiles: starters.map(([to]) => to) };
  const files: Bundle = new Map(starters.map(([place, file]) => [`assignment/${place}`, file]));
  files.set(ASSIGNMENT_FILE, Buffer.from(stringify(moved)));
  return { files, loading: { assignment: ASSIGNMENT_FILE, rules: reference.rules } };
}

function commonFolder(files: readonly string[], folder = path.dirname(files[0] ?? ".")): string {
  const holdsAll = files.every((file) => isWithin(folder, file));
  return holdsAll ? folder : commonFolder(files, path.dirname(folder));
}
