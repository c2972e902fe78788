import { ASSIGNMENT_FORMAT_VERSION, assignmentSchema } from "../../assignment/assignment-schema.js";
import { jsonText, printable } from "../../files/printable.js";
import type { Draft } from "./draft.js";
import type { Entry } from "./keys.js";
import { quoted } from "./question.js";

const WIDTH = 110;

/** An assignment file that grades as it stands, with the other settings commented out. */
export function draftText(draft: Draft, solutionReference: string, schemaPath: string): string {
  const { shape } = assignmentSchema;
  const example = (name: keyof typeof shape, ...lines: string[]): string[] => [
    "",
    ...comment(`${shape[name].description}.`),
    ...lines.map((line) => `# ${line}`),
  ];
  return [
    `# yaml-language-server: $schema=${schemaPath}`,
    '# Compare this file with your handout, above all any line marked "LOOK". Then test it with "playgrade check".',
    `formatVersion: ${ASSIGNMENT_FORMAT_VERSION}`,
    `solution: ${text(solutionReference)}`,
    `title: ${text(draft.title)}`,
    "",
    ...draft.doubts.flatMap((doubt) => comment(`LOOK: ${doubt}`)),
    ...(draft.inputs.length === 0
      ? ["# The solution reads no input, so nothing is typed."]
      : [
          ...comment(`${shape.inputs.description}. Nothing else is typed, so list only what the handout covers.`),
          "# {1..9} is any value in that range. A line that is listed twice is typed twice as often.",
          "inputs:",
          ...draft.inputs.flatMap(entryLines),
        ]),
    "",
    `# ${shape.optional.description}.`,
    draft.optional.length === 0 ? '# optional: ["Thanks for playing"]' : `optional: ${list(draft.optional)}`,
    ...example(
      "rubric",
      "rubric:",
      `  main-rule: { title: Follows the main rule, points: 20, lines: ${list([draft.message ?? "a piece of a line"])} }`,
    ),
    ...example("points", "points: { compiles: 5, wording: 0 }"),
    ...example("alsoAccept", "alsoAccept: [second-solution]"),
    "",
    "# Exact transcripts, such as the handout's sample runs, as a rubric line.",
    "# scenarios: [{ path: samples, points: 10 }]",
    ...example("tolerance", "tolerance: 0.01"),
    "",
    "# Lateness is counted where the LMS download shows when work was handed in.",
    "# due: 2027-10-27 11:00",
    "# timeZone: America/Chicago",
    "# latePenalty: { percentPerDay: 10, maxPercent: 50, graceMinutes: 15 }",
    "",
  ].join("\n");
}

function entryLines({ key, lines, prompts: [prompt], doubts, offers }: Entry): string[] {
  const notes = [
    prompt ? `The solution says: ${prompt.slice(0, 90)}` : "The solution reads without asking.",
    ...doubts.map((doubt) => `LOOK: ${doubt}`),
    ...(offers.length === 0 ? [] : [`Add these if the handout covers them: ${quoted(offers)}`]),
  ];
  return [...notes.flatMap(comment), `${text(key)}: ${list(lines)}`].map((line) => `  ${line}`);
}

function text(value: string): string {
  return jsonText(value).trimEnd();
}

function list(values: readonly string[]): string {
  return `[${values.map(text).join(", ")}]`;
}

function comment(sentences: string): string[] {
  const flat = printable(sentences).replace(/\s+/g, " ");
  return (flat.match(new RegExp(`\\S.{0,${WIDTH}}(?= |$)|\\S+`, "g")) ?? []).map((line) => `# ${line}`);
}
