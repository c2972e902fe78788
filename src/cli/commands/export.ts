import { InputError } from "../../engine/errors.js";
import { defineCommand, fileOption, optionsOf, textOption } from "../options.js";
import { print, warn } from "../output.js";

export const exportCommand = defineCommand({
  command: "export <results>",
  describe: "Fill a column of your D2L, Canvas, Moodle or Blackboard gradebook file",
  builder: (yargs) =>
    yargs
      .positional("results", { type: "string", demandOption: true, describe: 'The folder that "grade" wrote' })
      .options({
        to: { ...textOption("d2l, canvas, moodle or blackboard"), demandOption: true },
        gradebook: {
          ...fileOption("gradebook", "The LMS's own export; for Moodle, the grading worksheet"),
          demandOption: true,
        },
        column: textOption("The grade item [default: the only one, or the assignment's title]"),
        points: textOption("Scale scores to this maximum [default: the gradebook's own]"),
        out: textOption("The folder for the file [default: the results folder]"),
      })
      .example(
        '$0 export playgrade-results --to canvas --gradebook grades.csv --column "Project 6"',
        "Fill one column",
      ),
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
