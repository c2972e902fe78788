import type { Shard } from "../../classroom/class-results.js";
import { InputError } from "../../engine/errors.js";
import {
  DEFAULT_SEED,
  defaultJobs,
  defineCommand,
  jobsOption,
  jsonOption,
  junitOption,
  ruleOption,
  sandboxMode,
  sandboxOption,
  seedOption,
  textOption,
} from "../options.js";
import { warn } from "../output.js";

export const DEFAULT_RESULTS_FOLDER = "playgrade-results";
export const resultsFolderOption = textOption(`The results folder [default: ${DEFAULT_RESULTS_FOLDER}]`);
export const overridesOption = textOption("A CSV of decisions, read as well as overrides.csv in the results folder");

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
        roster: textOption("A gradebook export or a CSV of students; shows who is missing"),
        teams: textOption("A CSV of partners, who share one grade"),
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
    const shard = flags.shard === undefined ? undefined : readShard(flags.shard);
    const mode = sandboxMode(flags.sandbox, "require");
    const { loadAssignment } = await import("../../assignment/assignment.js");
    const { resolveSandbox } = await import("../../runners/sandbox.js");
    const { gradeClass } = await import("../../classroom/run/grade-class.js");
    const { gradingPool } = await import("../../classroom/run/grading-pool.js");
    const { deliverClass } = await import("../class-output.js");
    const { classProgress } = await import("../class-progress.js");

    const {
      out = DEFAULT_RESULTS_FOLDER,
      seed = DEFAULT_SEED,
      jobs = defaultJobs(),
      roster,
      teams,
      overrides,
      junit,
    } = flags;
    const assignment = await loadAssignment({ source: flags.assignment, rules: flags.rule });
    const sandboxed = await resolveSandbox(mode, warn);
    const pool = gradingPool(jobs);
    const progress = classProgress();
    const run = { assignment, seed, sandboxed, out, jobs, grade: pool.grade, onProgress: progress.update };
    const results = await gradeClass(
      { inputs: flags.class, roster, teams, overrides, junit, shard },
      run,
      warn,
    ).finally(() => {
      progress.stop();
      return pool.close();
    });
    await deliverClass(results, out, flags);
  },
});

function readShard(text: string): Shard {
  const [index = 0, count = 0] = /^(\d{1,4})\/(\d{1,4})$/.exec(text)?.slice(1).map(Number) ?? [];
  if (index >= 1 && index <= count) return { index, count };
  throw new InputError(`--shard cannot be "${text}". Write I/N, with I from 1 to N and N under 10000, such as 2/3.`);
}
