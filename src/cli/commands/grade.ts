import { DEFAULT_RESULTS_FOLDER } from "../../engine/defaults.js";
import {
  assignmentArgument,
  defineCommand,
  jobsOption,
  jsonOption,
  junitOption,
  listOption,
  optionsOf,
  ruleOption,
  sandboxOption,
  seedOption,
  textOption,
} from "../options.js";

export const resultsFolderOption = textOption(`The results folder [default: ${DEFAULT_RESULTS_FOLDER}]`);
export const overridesOption = listOption(
  "A CSV file of points that you give by hand, read as well as overrides.csv (repeatable)",
);

export const gradeCommand = defineCommand({
  command: "grade <assignment> <class..>",
  describe: "Grade a whole class",
  builder: (yargs) =>
    yargs
      .positional("assignment", assignmentArgument)
      .positional("class", {
        type: "string",
        array: true,
        demandOption: true,
        describe: "Downloads from D2L, Canvas, Moodle or Blackboard, or a folder with a folder for each student",
      })
      .options({
        out: resultsFolderOption,
        roster: listOption("Your exported gradebook or a list of students, to see who handed in nothing (repeatable)"),
        teams: listOption("A CSV file of partners, who share one grade (repeatable)"),
        overrides: overridesOption,
        shard: textOption('Grade one part of the class, such as 2/3; "merge" joins the parts'),
        seed: seedOption,
        rule: ruleOption,
        jobs: jobsOption,
        sandbox: sandboxOption,
        json: jsonOption,
        junit: junitOption,
      })
      .example("$0 grade hw.yaml download.zip --roster gradebook.csv", "Grade an LMS download")
      .example("$0 grade hw.yaml class/ --shard 2/3 --out shard-2", "Grade a third of a class"),
  async handler(flags) {
    const { runGrade } = await import("../../library/grade.js");
    const { showGrading } = await import("../class-output.js");
    const files = optionsOf(flags, "out", "roster", "teams", "overrides", "junit");
    const options = { ...files, ...optionsOf(flags, "shard", "seed", "rule", "jobs", "sandbox") };
    await showGrading((watch) => runGrade(flags.assignment, flags.class, { ...options, ...watch }), flags.json);
  },
});
