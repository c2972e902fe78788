import { z } from "zod";

export const SCENARIO_FORMAT_VERSION = 1;

const typedLine = z.union([z.string(), z.number()]);

export const scenarioSchema = z.strictObject({
  formatVersion: z.literal(SCENARIO_FORMAT_VERSION).optional().describe("The version of this file format"),
  game: z
    .string()
    .optional()
    .describe("A game's name, or the path from this file of an assignment file or of a module that exports a game"),
  assignment: z.string().min(1).optional().describe("In place of game: an assignment file, by path from this file"),
  description: z.string().optional().describe("What the scenario shows"),
  seed: z.int().min(0).default(1).describe("Seed of every draw that is not scripted"),
  draws: z
    .record(z.string(), z.array(z.number(), "Give a list of numbers, such as [1, 2]"))
    .default({})
    .describe("Scripted values by draw label, used in order"),
  rules: z
    .record(z.string(), z.union([z.number(), z.string(), z.boolean()], "Give one number or word"))
    .default({})
    .describe("Changed rules"),
  messages: z.record(z.string(), z.string()).default({}).describe("Changed text by message id"),
  engineOnly: z
    .boolean()
    .default(false)
    .describe("True where it shows text or behaviour that the handout leaves open: never put to a student"),
  input: z
    .union([typedLine, z.array(typedLine)], 'Write "input: |" and then the typed lines, indented')
    .optional()
    .describe("The typed lines: text, whose blank rows are passed over, or a list, in which an empty entry is typed"),
  strategy: z
    .string()
    .optional()
    .describe(
      "In place of input: a strategy's name, or the path from this file of a module that exports one; for a solution, random",
    ),
});

export type ScenarioFile = z.input<typeof scenarioSchema>;
