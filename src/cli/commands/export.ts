import { InputError } from "../../engine/errors.js";
import { defineCommand, fileOption, optionsOf, resultsArgument, textOption } from "../options.js";
import { print, warn } from "../output.js";

export const exportCommand = defineCommand({
  command: "export [results]",
  describe: "Fill in your D2L, Canvas, Moodle or Blackboard gradebook file",
  builder: (yargs) =>
    yargs
      .positional("results", resultsArgument)
      .options({
        gradebook: {
          ...fileOption(
            "gradebook",
            "The gradebook that you exported from your LMS; for Moodle, the grading worksheet",
          ),
          demandOption: true,
        },
        to: textOption("d2l, canvas, moodle or blackboard [default: the one that the file is from]"),
        column: textOption("The column to fill [default: the only one, or the one with the assignment's title]"),
        points: textOption("What a full score is worth [default: what the gradebook says]"),
        out: textOption("Where to write the file to import [default: the results folder]"),
      })
      .example('$0 export --gradebook grades.csv --column "HW 3"', "Write the file to import"),
  async handler(flags) {
    const points = flags.points === undefined ? undefined : readPoints(flags.points);
    const { runExport } = await import("../../library/export-gradebook.js");
    const { exportOutcomeText, exportPlanText } = await import("../../reports/export-text.js");
    const options = { ...optionsOf(flags, "to", "gradebook", "column", "out"), points, onWarning: warn };
    const exported = await runExport(flags.results, options, (summary) => print(exportPlanText(summary)));
    print(exportOutcomeText(exported, exported.file));
  },
});

function readPoints(text: string): number {
  const points = /^\d{1,6}(?:\.\d+)?$/.test(text) ? Number(text) : 0;
  if (points > 0) return points;
  throw new InputError(`--points cannot be "${text}". Use a number above 0, such as 50 or 7.5.`);
}
