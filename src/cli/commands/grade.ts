import { DEFAULT_RESULTS_FOLDER } from "../../engine/defaults.js";
import {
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
  "A CSV of decisions, read as well as overrides.csv in the results folder (repeatable)",
);

export const gradeCommand = defineCommand({
  command: "grade <assignment> <class..>",
  describe: "Grade a class: a folder of submissions, or LMS downloads",
  builder: (yargs) =>
    yargs
      .positional("assignment", { type: "string", demandOption: true, describe: "A game's name or an assignment file" })
      .positional("class", {
        type: "string",
        array: true,
        demandOption: true,
        describe: "Folders or zips: plain, or from D2L, Canvas, Moodle or Blackboard",
      })
      .options({
        out: resultsFolderOption,
        roster: listOption("A gradebook export or a CSV of students; shows who is missing (repeatable)"),
        teams: listOption("A CSV of partners, who share one grade (repeatable)"),
        overrides: overridesOption,
        shard: textOption('Grade part I of N, written I/N; "merge" joins the parts'),
        seed: seedOption,
        rule: ruleOption,
        jobs: jobsOption,
        sandbox: sandboxOption,
        json: jsonOption,
        junit: junitOption,
      })
      .example("$0 grade vampire-hunt download.zip --roster gradebook.csv", "Grade an LMS download")
      .example("$0 grade project.yaml class/ --shard 2/3 --out shard-2", "Grade a third of a class"),
  async handler(flags) {
    const { runGrade } = await import("../../library/grade.js");
    const { showGrading } = await import("../class-output.js");
    const files = optionsOf(flags, "out", "roster", "teams", "overrides", "junit");
    const options = { ...files, ...optionsOf(flags, "shard", "seed", "rule", "jobs", "sandbox") };
    await showGrading((watch) => runGrade(flags.assignment, flags.class, { ...options, ...watch }), flags.json);
  },
});
