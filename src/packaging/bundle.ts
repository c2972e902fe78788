import path from "node:path";
import { stringify } from "yaml";
import { isModulePath } from "../catalog/user-modules.js";
import { packagePath } from "../files/package-files.js";
import { isWithin } from "../files/paths.js";
import { readYaml } from "../files/yaml.js";
import { type Assignment, isAssignmentFile } from "../grading/assignment.js";
import { ASSIGNMENT_FORMAT_VERSION, assignmentSchema } from "../grading/assignment-schema.js";
import { packageFiles, runtimeFiles } from "./node-modules.js";
import { traceImports } from "./trace-imports.js";

/** By each file's place: its content, or the path to copy it from. */
export type Bundle = Map<string, Buffer | string>;

export const BUNDLED_PLAYGRADE = "node_modules/playgrade";
export const BUNDLED_ASSIGNMENT = "assignment/assignment.yaml";

/** An assignment, and as much of playgrade as its script `entry` needs, to be run where only Node is installed. */
export async function bundleOf(assignment: Assignment, entry: string): Promise<Bundle> {
  const { source } = assignment.reference;
  const settings = isAssignmentFile(source)
    ? readYaml(source, assignmentSchema, ASSIGNMENT_FORMAT_VERSION).data
    : { game: source };
  const gameFile = path.resolve(isAssignmentFile(source) ? path.dirname(source) : ".", settings.game);
  const game = isModulePath(settings.game) ? await traceImports(gameFile) : { files: [], packages: [] };
  // The paths in an assignment file may lead anywhere on this machine, so each is given a new place.
  const top = commonFolder(game.files);
  const gameFiles = game.files.map((file) => [path.join("game", path.relative(top, file)), file] as const);
  const starters = assignment.starterFiles.map(
    (file, at) => [`starter-${at + 1}/${path.basename(file)}`, file] as const,
  );
  const moved = { ...settings, game: gameFiles[0]?.[0] ?? settings.game, starterFiles: starters.map(([to]) => to) };

  const own = await traceImports(packagePath(entry));
  // A game's module loads the whole library, but not what that loads on demand, such as the charts.
  const usesLibrary = gameFiles.length > 0;
  const library = usesLibrary ? (await traceImports(packagePath("dist/index.js"), { lazy: false })).packages : [];
  return new Map<string, Buffer | string>([
    [BUNDLED_ASSIGNMENT, Buffer.from(stringify(moved))],
    ...[...gameFiles, ...starters].map(([place, file]) => [`assignment/${place}`, file] as const),
    ...["package.json", "LICENSE"].map((name) => [`${BUNDLED_PLAYGRADE}/${name}`, packagePath(name)] as const),
    ...["dist", "assets"].flatMap((name) => runtimeFiles(packagePath(name), `${BUNDLED_PLAYGRADE}/${name}`)),
    ...packageFiles([
      { place: BUNDLED_PLAYGRADE, uses: [...own.packages, ...library] },
      { place: "assignment/game", uses: game.packages },
    ]),
  ]);
}

function commonFolder(files: readonly string[], folder = path.dirname(files[0] ?? ".")): string {
  const holdsAll = files.every((file) => isWithin(folder, file));
  return holdsAll ? folder : commonFolder(files, path.dirname(folder));
}
