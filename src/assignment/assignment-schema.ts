import { z } from "zod";
import { DEFAULT_LIMITS } from "../runners/limits.js";

export const ASSIGNMENT_FORMAT_VERSION = 1;

const SCENARIO_ENTRY = "{ path: samples, points: 10 }";
const MANUAL_ENTRY = "style: { title: Code style, points: 10 }";

const limit = (fallback: number, min: number, max: number, description: string) =>
  z.number().min(min).max(max).default(fallback).describe(description);

const typedLine = z.union([z.string(), z.number(), z.boolean(), z.null(), z.record(z.string(), z.null())]);

const oneOrMore = <Item extends z.ZodType>(item: Item, example: string) =>
  z.union([item, z.array(item)], `Give a list, such as ${example}`).optional();

export const assignmentSchema = z.strictObject({
  formatVersion: z.literal(ASSIGNMENT_FORMAT_VERSION).optional(),
  game: z.string().optional().describe("A game's name, or the path of a module that exports a game"),
  solution: z.string().min(1).optional().describe("In place of game: your own program, by path from this file"),
  inputs: z
    .record(z.string(), z.union([typedLine, z.array(typedLine)], 'Give a list of lines, such as ["{1..10}", "yes"]'))
    .optional()
    .describe("What to type: a few words of each of the solution's prompts, and then a list of answers"),
  optional: oneOrMore(z.union([z.string().trim().min(1), z.number()]), '["Thanks for playing"]').describe(
    "Lines that students may leave out, each named by a few of its words",
  ),
  alsoAccept: oneOrMore(z.string().min(1), "[second-solution]").describe(
    "Other solutions that you accept, if the handout can be read in more than one way",
  ),
  rubric: z
    .record(
      z.string(),
      z.strictObject({
        title: z.string().min(1).optional().describe("What students see"),
        points: z.number().min(0).max(10_000).optional(),
        lines: z
          .array(z.string().trim().min(1))
          .optional()
          .describe("The solution's messages that it grades, each named by a few of its words"),
      }),
    )
    .optional()
    .describe("New titles or points for checks, and checks of your own"),
  tolerance: z.number().min(0).optional().describe("How far a number with decimals may be from the solution's"),
  maxTurns: z.int().min(1).max(2000).optional().describe("The most lines that are typed in one game of the solution"),
  title: z.union([z.string(), z.number()]).optional().describe("Shown on reports and feedback"),
  rules: z
    .record(z.string(), z.union([z.number(), z.string(), z.boolean()], "Give one number or word"))
    .default({})
    .describe("Changed rules. If the handout leaves a rule open, naming it here accepts only your value"),
  points: z
    .record(z.string(), z.number().min(0).max(10_000))
    .default({})
    .describe("The points for each check; 0 turns a check off"),
  wording: z
    .enum(["lenient", "strict"])
    .default("lenient")
    .describe("strict: white space, blank lines and extra lines count too"),
  messages: z
    .record(z.string(), z.string())
    .default({})
    .describe("Your own text for a message. A name in braces stands for a value"),
  names: z
    .record(z.string(), z.string().min(1))
    .default({})
    .describe("Other names for the required methods, classes and files, by the handout's name"),
  starterFiles: z.array(z.string()).default([]).describe("Files added to each submission, by path from this file"),
  scenarios: z
    .array(
      z.strictObject(
        {
          path: z.string().min(1).describe("A scenario file or a folder of them, by path from this file"),
          points: z.number().min(0).max(10_000).describe("Shared equally among its scenarios"),
          title: z.string().min(1).optional().describe("What students see"),
        },
        { error: ({ code }) => (code === "invalid_type" ? `Write each entry like ${SCENARIO_ENTRY}` : undefined) },
      ),
      `Give a list, such as [${SCENARIO_ENTRY}]`,
    )
    .default([])
    .describe("Sample runs that a program must print exactly; each entry is one check"),
  manual: z
    .record(
      z.string(),
      z.strictObject(
        {
          title: z.string().min(1).optional().describe("What students see"),
          points: z.number().min(0).max(10_000),
        },
        { error: ({ code }) => (code === "invalid_type" ? `Write each line like ${MANUAL_ENTRY}` : undefined) },
      ),
      `Give each line a name, such as ${MANUAL_ENTRY}`,
    )
    .optional()
    .describe("Checks that you mark by hand, such as style"),
  limits: z
    .strictObject({
      replySeconds: limit(DEFAULT_LIMITS.replySeconds, 0.1, 600, "Seconds to answer one typed line"),
      totalSeconds: limit(DEFAULT_LIMITS.totalSeconds, 1, 86_400, "Seconds for all the games of one submission"),
      buildSeconds: limit(DEFAULT_LIMITS.buildSeconds, 1, 600, "Seconds to compile"),
      memoryMb: limit(DEFAULT_LIMITS.memoryMb, 256, 65_536, "Memory for each process"),
      outputKb: limit(DEFAULT_LIMITS.outputKb, 1, 16_384, "Output between two questions"),
      processes: limit(DEFAULT_LIMITS.processes, 32, 4096, "Processes and threads"),
      diskMb: limit(DEFAULT_LIMITS.diskMb, 1, 4096, "Space for files that the program writes"),
    })
    .prefault({})
    .describe("What a program may use"),
  due: z.string().optional().describe("The due time, such as 2026-10-27 11:00"),
  timeZone: z.string().optional().describe("The zone of the due time and of the LMS's times, such as America/Chicago"),
  latePenalty: z
    .strictObject({
      percentPerDay: z
        .number()
        .min(0)
        .max(100)
        .describe("Percent of the full points taken for each day or part of one"),
      maxPercent: z.number().min(0).max(100).default(100).describe("The most that is taken"),
      graceMinutes: z.number().min(0).default(0).describe("Minutes after the due time that cost nothing"),
    })
    .optional(),
});

export type AssignmentFile = z.output<typeof assignmentSchema>;
