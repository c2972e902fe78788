import path from "node:path";
import { InputError } from "../../engine/errors.js";
import { unknownName } from "../../engine/names.js";
import { DEFAULT_SEED, defineCommand, ruleOption, seedOption, textOption } from "../options.js";
import { print, warn } from "../output.js";

const DEFAULT_NAME = "autograder.zip";

export const packageCommand = defineCommand({
  command: "package <service> <assignment>",
  describe: "Write an autograder zip for Gradescope",
  builder: (yargs) =>
    yargs
      .positional("service", { type: "string", demandOption: true, describe: "gradescope" })
      .positional("assignment", { type: "string", demandOption: true, describe: "A game's name or an assignment file" })
      .options({
        out: textOption(`A file that ends in .zip, or a folder [default: ${DEFAULT_NAME}]`),
        seed: seedOption,
        rule: ruleOption,
      })
      .example("$0 package gradescope vampire-hunt", `Write ${DEFAULT_NAME}`)
      .example("$0 package gradescope hw3.yaml --out hw3.zip", "Package an assignment file"),
  async handler({ service, assignment: source, out = DEFAULT_NAME, seed = DEFAULT_SEED, rule }) {
    if (service !== "gradescope") throw new InputError(unknownName("service", service, ["gradescope"]));
    const { loadAssignment } = await import("../../grading/assignment.js");
    const { rubricOf } = await import("../../grading/rubric.js");
    const { requireOutside } = await import("../../classroom/out-folder.js");
    const { fullPoints } = await import("../../classroom/class-results.js");
    const { gradescopeZip } = await import("../../packaging/gradescope-zip.js");
    const { saveFile } = await import("../../files/atomic.js");

    const assignment = await loadAssignment({ source, rules: rule });
    const points = fullPoints(await rubricOf(assignment));
    const file = /\.zip$/i.test(out) ? out : path.join(out, DEFAULT_NAME);
    requireOutside(file, assignment.files, "--out");
    saveFile(file, await gradescopeZip(assignment, seed, warn));
    print(`Wrote ${file}. Upload it under Configure Autograder, and set the autograder's points to ${points}.`);
  },
});
