import path from "node:path";
import { DEFAULT_LIMITS } from "../../runners/limits.js";
import { textOf } from "../../solution/recording.js";
import { openSolution } from "../../solution/solution.js";
import { readFacts } from "../source/literals.js";
import { courtesiesIn } from "./courtesies.js";
import { type Entry, withKeys } from "./keys.js";
import { Prober } from "./prober.js";
import { Survey } from "./survey.js";

/** What playing a solution suggests for its assignment file. */
export interface Draft {
  title: string;
  inputs: Entry[];
  optional: string[];
  /** What the instructor should look at, beside the doubts of each entry. */
  doubts: string[];
  /** A piece of one of the solution's messages, for the example of a rubric line. */
  message: string | undefined;
}

/** A word where C reads a number makes it loop for ever, and that is tried on purpose. */
const LIMITS = { ...DEFAULT_LIMITS, replySeconds: 2, outputKb: 64 };
const NAMELESS = /^(?:main|solution|sol|src|program|app|answer|reference)$/i;

/** Plays the solution at `solutionPath`, and finds its prompts and what each is meant to take. */
export async function draftAssignment(solutionPath: string): Promise<Draft> {
  const opened = await openSolution({ path: solutionPath, limits: LIMITS, starterFiles: [] });
  try {
    const prober = new Prober(opened.program, readFacts(opened.sources));
    const survey = new Survey(prober);
    const inputs = withKeys(await survey.run());
    const { games } = survey;
    const doubts: string[] = [];
    if (games.every(({ turns }) => turns.at(-1)?.asks !== undefined)) {
      doubts.push('No game ended. Add the line that ends one to "inputs".');
    }
    if (games.some((game) => /\b(?:nan|inf|infinity)\b/i.test(textOf(game)))) {
      doubts.push("The solution prints NaN or infinity in some games, and students would be held to that. Mend it.");
    }
    const optional = courtesiesIn(games);
    const replies = games.flatMap(({ turns }) =>
      turns.slice(1).flatMap(({ output }) => output.split("\n").slice(0, -1)),
    );
    const message = prober.piecesIn(replies.slice(0, 20).join("\n")).find((piece) => piece.includes(" "));
    const names = [solutionPath, ...opened.sources.map((file) => file.path), path.resolve(solutionPath, "..")];
    return { title: titleOf(names), inputs, optional, doubts, message };
  } finally {
    await opened.close();
  }
}

/** "GuessingGame.java" as "Guessing game". */
function titleOf(files: readonly string[]): string {
  const name = files.map((file) => path.parse(file).name).find((one) => /\p{L}/u.test(one) && !NAMELESS.test(one));
  const words = (name ?? "Homework")
    .replace(/(?<=\p{Ll})(?=\p{Lu})|[-_]+/gu, " ")
    .toLowerCase()
    .trim();
  return words.charAt(0).toUpperCase() + words.slice(1);
}
