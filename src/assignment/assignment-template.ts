import type { Game } from "../engine/game.js";
import { describeAllowed } from "../engine/settings.js";
import { ASSIGNMENT_FORMAT_VERSION, assignmentSchema } from "./assignment-schema.js";
import { graderOf, rubricOf } from "./rubric.js";

/** An assignment file in which every setting stands at its default, commented out. */
export async function assignmentTemplate(game: Game, gameReference: string, schemaPath: string): Promise<string> {
  const { requiredNames = [] } = await graderOf(game);
  const rubric = await rubricOf({ game, points: {} });
  const { shape } = assignmentSchema;
  const limits = Object.entries(shape.limits.unwrap().shape);
  const section = (name: keyof typeof shape, entries: readonly string[]): string[] =>
    entries.length === 0
      ? []
      : ["", `# ${shape[name].description}.`, `${name}:`, ...entries.map((entry) => `  # ${entry}`)];
  return [
    `# yaml-language-server: $schema=${schemaPath}`,
    '# Only "game" is required. To change a setting, take away the "# " before it.',
    `formatVersion: ${ASSIGNMENT_FORMAT_VERSION}`,
    `game: ${JSON.stringify(gameReference)}`,
    `title: ${JSON.stringify(game.title)}`,
    ...section(
      "rules",
      Object.entries(game.settings).map(
        ([name, setting]) => `${name}: ${setting.default}  # ${setting.description} (${describeAllowed(setting)})`,
      ),
    ),
    ...section(
      "points",
      rubric.map(({ id, points, title }) => `${id}: ${points}  # ${title}`),
    ),
    "",
    `# ${shape.wording.description}.`,
    "wording: lenient",
    ...section(
      "messages",
      Object.entries(game.messages).map(([id, text]) => `${id}: ${JSON.stringify(text)}`),
    ),
    ...section(
      "names",
      requiredNames.map((name) => `${name}: ${name}`),
    ),
    ...section("starterFiles", ["- starter/Helper.java"]),
    ...section("scenarios", ["- { path: samples, points: 10 }"]),
    ...section(
      "limits",
      limits.map(([name, limit]) => `${name}: ${limit.parse(undefined)}  # ${limit.description}`),
    ),
    "",
    "# Lateness is counted where the LMS download shows when work was handed in.",
    "# due: 2027-10-27 11:00",
    "# timeZone: America/Chicago",
    "# latePenalty: { percentPerDay: 10, maxPercent: 50, graceMinutes: 15 }",
    "",
  ].join("\n");
}
