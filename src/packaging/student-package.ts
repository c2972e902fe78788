import path from "node:path";
import { type Assignment, MAX_STARTER_BYTES } from "../assignment/assignment.js";
import { packageBytes } from "../assignment/package-file.js";
import { isModulePath } from "../catalog/user-modules.js";
import { InputError } from "../engine/errors.js";
import { VERSION } from "../files/package-files.js";
import { readBytes } from "../files/text.js";

/** One file that grades as `assignment` does, for students to check their work with. */
export async function studentPackage(assignment: Assignment): Promise<Buffer> {
  if (!isModulePath(assignment.settings.game ?? "")) return packageOf(assignment);
  throw new InputError(
    `The game of ${assignment.reference.source} is a module, and a package holds no code. ` +
      'Give students the module and the assignment file themselves, or use "package gradescope".',
  );
}

/** All that grading needs, as data. A game is only named. The same inputs give the same bytes. */
export async function packageOf(assignment: Assignment): Promise<Buffer> {
  const { settings, reference, title, points, specification } = assignment;
  const game = specification ? undefined : assignment.name;
  const contents = {
    playgrade: VERSION,
    assignmentHash: assignment.hash,
    settings: { ...settings, game, title, points, rules: { ...settings.rules, ...reference.rules } },
    starterFiles: assignment.starterFiles.map((file) => ({
      name: path.basename(file),
      base64: readBytes(file, MAX_STARTER_BYTES).toString("base64"),
    })),
    explorations: (await specification?.explorations()) ?? [],
    scenarios: await assignment.scenarioChecks(),
  };
  return packageBytes(contents, reference.source);
}
