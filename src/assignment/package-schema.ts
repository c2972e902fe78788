import { z } from "zod";
import { isModulePath } from "../catalog/user-modules.js";
import { METHODS } from "../solution/dice/decks.js";
import type { Exploration } from "../solution/exploration.js";
import type { RecordedGame } from "../solution/recording.js";
import { assignmentSchema } from "./assignment-schema.js";
import type { ScenarioCheck } from "./loaded.js";

export const PACKAGE_FORMAT = "playgrade package";
export const PACKAGE_FORMAT_VERSION = 1;

const count = z.int().min(0);
const fraction = z.number().min(0).lt(1);

const game = z.object({
  turns: z
    .array(
      z.object({
        typed: z.string().optional(),
        output: z.string(),
        draws: z.array(z.object({ site: z.string(), place: z.string(), faces: count, fraction })),
        asks: z.string().optional(),
      }),
    )
    .min(1),
  ended: z.boolean(),
  isSpare: z.boolean().optional(),
}) satisfies z.ZodType<RecordedGame>;

const exploration = z.looseObject({
  games: z.array(game).min(1),
  decks: z.array(
    z.looseObject({
      sites: z.array(z.string()),
      method: z.enum(METHODS),
      fromEnd: z.boolean(),
      surplus: z.int().optional(),
    }),
  ),
  sweeps: z.array(
    z.looseObject({ site: z.string(), place: z.string(), turn: count, faces: count, games: z.array(game) }),
  ),
  sample: z.array(z.looseObject({ game, count })).optional(),
  isSeeded: z.boolean(),
}) satisfies z.ZodType<Exploration>;

const scenarioCheck = z.object({
  id: z.string(),
  title: z.string(),
  points: z.number().min(0),
  runs: z
    .array(
      z.object({
        name: z.string(),
        saved: z.string(),
        seed: count,
        fractions: z.array(fraction),
        games: z.array(game.nullable()).min(1),
      }),
    )
    .min(1),
}) satisfies z.ZodType<ScenarioCheck>;

/** The settings that name no file and no code. Any other is dropped. */
export const packedSettingsSchema = z
  .object(assignmentSchema.shape)
  .omit({ solution: true, alsoAccept: true, inputs: true, maxTurns: true, starterFiles: true, scenarios: true });

export const packageSchema = z
  .object({
    format: z.literal(PACKAGE_FORMAT),
    formatVersion: z.literal(PACKAGE_FORMAT_VERSION),
    /** The version that wrote it. */
    playgrade: z.string(),
    assignmentHash: z.string().regex(/^[0-9a-f]{64}$/),
    settings: packedSettingsSchema.refine(({ game = "" }) => !isModulePath(game), "A package cannot name a module"),
    starterFiles: z.array(z.object({ name: z.string().regex(/^(?!\.\.?$)[^/\0]{1,255}$/), base64: z.base64() })),
    /** One for each accepted solution, and none for a game. */
    explorations: z.array(exploration),
    scenarios: z.array(scenarioCheck),
  })
  .refine(
    ({ settings, explorations }) => (settings.game === undefined) === explorations.length > 0,
    "A package holds a game's name or a solution's games",
  );

export type Package = z.output<typeof packageSchema>;
