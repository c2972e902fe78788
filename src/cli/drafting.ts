import path from "node:path";
import { loadAssignment } from "../assignment/assignment.js";
import { draftAssignment } from "../authoring/draft/draft.js";
import { draftText } from "../authoring/draft/draft-text.js";
import { quoted } from "../authoring/draft/question.js";
import { saveFile } from "../files/atomic.js";
import { shellWord } from "../files/printable.js";
import { UnfitSolution } from "../solution/play-solution.js";
import { EXIT } from "./failures.js";
import { print, warn } from "./output.js";

/** `init --solution`: writes `file`, says what needs a look, and tries the file as grading will. */
export async function writeDraft(solution: string, file: string, schema: string): Promise<void> {
  warn(`Playing ${solution} to find what it asks for.`);
  const draft = await draftAssignment(solution);
  const reference = path.relative(path.dirname(file), solution).split(path.sep).join("/") || ".";
  saveFile(file, draftText(draft, reference, schema));

  print(
    `Wrote ${file}. ${draft.inputs.length === 0 ? "The solution reads no input." : "playgrade will type these answers:"}`,
  );
  for (const { key, lines, doubts } of draft.inputs) {
    print(`  at ${quoted([key])}: ${quoted(lines)}`);
    for (const doubt of doubts) print(`    LOOK: ${doubt}`, "yellow");
  }
  for (const doubt of draft.doubts) print(`LOOK: ${doubt}`, "yellow");
  if (draft.optional.length > 0) print(`Students may leave out: ${quoted(draft.optional)}`);
  try {
    await (await loadAssignment({ source: file })).specification?.explorations();
  } catch (error) {
    if (!(error instanceof UnfitSolution)) throw error;
    print(`It is not yet fit to grade with. ${error.message}`, "red");
    process.exitCode = EXIT.failureFound;
  }
  print(
    `Check the file against your handout, and add any answer that is missing. Then test it: playgrade check ${shellWord(file)}`,
  );
}
