import { roundPoints } from "../../grading/results.js";
import { describeInput } from "../../solution/play-solution.js";
import type { Examination, SolutionFindings, TriedBug } from "./examination.js";

const MAX_UNREACHED = 25;
const MAX_WIDTH = 110;
const NOT_CAUGHT: readonly [TriedBug["outcome"], heading: string][] = [
  ["passed", "changed a game, and passed. A student with such a bug would lose nothing"],
  ["wording", 'changed a game, and failed only "wording"'],
  ["review", "went to review, for you to decide"],
  ["unchanged", 'changed no game, optional lines aside. Such a bug is harmless, or needs a line that "inputs" lacks'],
  ["unfinished", "took too long to grade, and went uncounted. With --bugs N there is no time limit"],
];

/** The report for a terminal. What the instructor should look at starts with WARNING. */
export function examinationText({ title, problem, rubric, warnings, solution }: Examination): string[] {
  if (problem !== undefined) return [`${title}: NOT FIT to grade with`, "", ...problem.message.split("\n")];
  const total = roundPoints(rubric.reduce((sum, { points }) => sum + points, 0));
  const width = Math.max(0, ...rubric.map(({ id }) => id.length));
  const played = solution && ` The solution earns ${solution.score} / ${total} in ${count(solution.games, "game")}.`;
  const sections = [
    [
      `Rubric (${total} points):`,
      ...rubric.map((line) => `  ${line.id.padEnd(width)}  ${String(line.points).padStart(3)}  ${line.title}`),
      solution
        ? `To rename or reweigh a line, add: rubric: { ${rubric.at(-1)?.id}: { title: Your words, points: 20 } }`
        : "The game decides the rest. To grade a program, name it after the assignment.",
    ],
    warnings.map(({ message }) => `WARNING: ${message}`),
    ...(solution ? [unreachedText(solution), ...bugSections(solution)] : []),
  ];
  const body = sections.filter((lines) => lines.length > 0).flatMap((lines) => ["", ...lines]);
  const warned = body.filter((line) => line.startsWith("WARNING")).length;
  const caution = warned === 0 ? "" : `, but read the ${count(warned, "warning")}`;
  return [`${title}: fit to grade with${caution}.${played ?? ""}`, ...body];
}

function unreachedText({ unreached }: SolutionFindings): string[] {
  if (unreached === null) {
    return ["WARNING: Which lines the games reach is unknown: a marked copy did not play as the solution does."];
  }
  if (unreached.length === 0) return ["The games reach every line of the solution."];
  const more = unreached.length - MAX_UNREACHED;
  return [
    `WARNING: No game reached ${count(unreached.length, "line")} of the solution. To grade them, add to "inputs" what leads there:`,
    ...unreached.slice(0, MAX_UNREACHED).map(({ file, line, text }) => `  ${file}:${line}  ${cut(text)}`),
    ...(more > 0 ? [`  and ${more} more, which --json lists`] : []),
  ];
}

function bugSections({ bugs }: SolutionFindings): string[][] {
  if (bugs.length === 0) return [["No bugs were planted."]];
  const having = (wanted: TriedBug["outcome"]): TriedBug[] => bugs.filter(({ outcome }) => outcome === wanted);
  const graded = bugs.length - having("unfinished").length;
  return [
    graded === 0 ? [] : [`Caught ${having("caught").length} of ${count(graded, "planted bug")}.`],
    ...NOT_CAUGHT.map(([outcome, heading]) => {
      const own = having(outcome);
      return own.length === 0 ? [] : [`WARNING: ${count(own.length, "bug")} ${heading}:`, ...own.flatMap(bugText)];
    }),
  ];
}

function bugText({ kind, file, line, before, after, change }: TriedBug): string[] {
  const lines = [
    `  ${file}:${line}  ${cut(before)}`,
    kind === "dropped" ? "    left out" : `    became  ${cut(after)}`,
  ];
  if (change === undefined) return lines;
  const shown = (text: string | null): string => (text === null ? "nothing more" : `"${cut(text.trim())}"`);
  const input = describeInput(change.typed);
  return [...lines, `    ${cut(input)}, it printed ${shown(change.actual)} in place of ${shown(change.expected)}`];
}

function count(number: number, noun: string): string {
  return `${number} ${noun}${number === 1 ? "" : "s"}`;
}

function cut(text: string): string {
  return text.length > MAX_WIDTH ? `${text.slice(0, MAX_WIDTH - 1)}…` : text;
}
