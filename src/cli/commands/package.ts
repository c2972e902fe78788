import { readFileSync, statSync } from "node:fs";
import path from "node:path";
import { DEFAULT_SEED } from "../../engine/defaults.js";
import { InputError } from "../../engine/errors.js";
import { unknownName } from "../../engine/names.js";
import { PACKAGE_EXTENSION, packageNameOf } from "../../files/package-name.js";
import { assignmentArgument, defineCommand, ruleOption, seedOption, textOption } from "../options.js";
import { print, warn } from "../output.js";

const DEFAULT_ZIP = "autograder.zip";
const SERVICES = ["gradescope", "student"];

export const packageCommand = defineCommand({
  command: "package <service> <assignment>",
  describe: "Pack an assignment for Gradescope, or for students to check their work",
  builder: (yargs) =>
    yargs
      .positional("service", { type: "string", demandOption: true, describe: SERVICES.join(" or ") })
      .positional("assignment", assignmentArgument)
      .options({
        out: textOption(
          `The file to write (a .zip for gradescope), or its folder [default: ${DEFAULT_ZIP}, or NAME${PACKAGE_EXTENSION}]`,
        ),
        seed: seedOption,
        rule: ruleOption,
      })
      .example("$0 package gradescope vampire-hunt", `Write ${DEFAULT_ZIP}`)
      .example("$0 package gradescope hw3.yaml --out hw3.zip", "Package an assignment file")
      .example("$0 package student hw3.yaml", `Write hw3${PACKAGE_EXTENSION}, which holds no solution`),
  async handler({ service, assignment: source, out, seed, rule }) {
    if (!SERVICES.includes(service)) throw new InputError(unknownName("service", service, SERVICES));
    if (service === "student" && seed !== undefined) {
      throw new InputError('A student\'s package has no seed. Leave out --seed here, and give it to "check".');
    }
    const { loadAssignment } = await import("../../assignment/assignment.js");
    const { rubricOf } = await import("../../assignment/rubric.js");
    const { requireOutside } = await import("../../files/places.js");
    const { fullPoints } = await import("../../classroom/class-results.js");
    const { keepUnlessOurs } = await import("../../files/others-files.js");
    const { saveFile } = await import("../../files/atomic.js");

    const assignment = await loadAssignment({ source, rules: rule });
    const file = service === "student" ? studentFile(source, out) : zipFile(out);
    requireOutside(file, assignment.files, "--out");
    const points = fullPoints(await rubricOf(assignment));
    if (service === "student") {
      const { studentPackage } = await import("../../packaging/student-package.js");
      const { shellWord } = await import("../../files/printable.js");
      const { isOwnPackage } = await import("../../assignment/package-file.js");
      const content = await studentPackage(assignment);
      keepUnlessOurs(file, isOwnPackage, warn);
      saveFile(file, content);
      print(`Wrote ${file}. Students run: npx playgrade check ${shellWord(path.basename(file))} THEIR-PROGRAM`);
      if (assignment.specification)
        print("Your solution's code is not in it, but students can read everything that your solution prints.");
      return;
    }
    const { SETTINGS_FILE } = await import("../../packaging/gradescope-settings.js");
    const { gradescopeZip } = await import("../../packaging/gradescope-zip.js");
    const zip = await gradescopeZip(assignment, seed ?? DEFAULT_SEED, warn);
    // A zip holds the names of its entries as plain text.
    keepUnlessOurs(file, (old) => readFileSync(old).includes(SETTINGS_FILE), warn);
    saveFile(file, zip);
    print(`Wrote ${file}. Upload it under Configure Autograder, and set the autograder's points to ${points}.`);
  },
});

function zipFile(out = DEFAULT_ZIP): string {
  return /\.zip$/i.test(out) ? out : path.join(out, DEFAULT_ZIP);
}

function studentFile(source: string, out = "."): string {
  const isFolder = out.endsWith("/") || statSync(path.resolve(out), { throwIfNoEntry: false })?.isDirectory();
  return isFolder ? path.join(out, packageNameOf(source)) : out;
}
