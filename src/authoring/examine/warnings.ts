import type { Grade } from "../../grading/results.js";
import type { Exploration } from "../../solution/exploration.js";
import { describeOverdrawn } from "../../solution/explore/overdrawn.js";
import { textOf } from "../../solution/recording.js";
import { holdsPiece, type Solution } from "../../solution/solution.js";
import { groupBy } from "../../statistics/tally.js";
import type { Warning } from "./examination.js";

/** What in the assignment's file has no effect on the solutions' games, or keeps them from ending. */
export function warningsOnGames({ inputs, optional }: Solution, explorations: readonly Exploration[]): Warning[] {
  const games = explorations.flatMap((one) => [...one.games, ...one.sweeps.flatMap((sweep) => sweep.games)]);
  const asked = new Set(games.flatMap(({ turns }) => turns.map(({ asks }) => asks)));
  const printed = [...new Set(games.flatMap((game) => textOf(game).split("\n")))];
  const unusedKeys = inputs.filter(({ key }) => !asked.has(key));
  const unusedPieces = optional.filter((piece) => !printed.some((line) => holdsPiece(line, piece)));
  const warnings = [
    ...unusedKeys.map(
      ({ key }): Warning => ({
        kind: "unused-input",
        message: `The key "${key}" of "inputs" matched no prompt. Check its spelling, that no earlier key takes its prompt, and that a listed line leads there.`,
      }),
    ),
    ...unusedPieces.map(
      (piece): Warning => ({
        kind: "unused-optional",
        message: `"${piece}" under "optional" matched no line that the solution printed. Check its spelling, or take it out.`,
      }),
    ),
    ...explorations.flatMap(({ overdrawn }): Warning[] => {
      const message = `The solution ${describeOverdrawn(overdrawn ?? [])}. Such answers are never typed. List smaller ones in "inputs".`;
      return overdrawn ? [{ kind: "unused-input", message }] : [];
    }),
  ];
  if (games.some(({ ended }) => ended)) return warnings;
  const message = 'No game ended, so no ending is graded. Add the line that ends one to "inputs", or raise "maxTurns".';
  return [...warnings, { kind: "no-ending", message }];
}

/** What the solution itself does not pass, a right program will not pass either. */
export function warningsOnOwnGrade({ checks }: Grade): Warning[] {
  const unpassed = checks.filter(({ status }) => status === "fail" || status === "review");
  return [...groupBy(unpassed, ({ message }) => message)].map(([message, alike]) => ({
    kind: "not-full-marks",
    message: `The solution itself does not pass ${alike.map(({ id }) => `"${id}"`).join(", ")}, so right programs may not: ${message}`,
  }));
}
