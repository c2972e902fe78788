// Writes the JSON Schemas from the schemas that playgrade itself reads files with. `npm test` sees that they are current.
import path from "node:path";
import { z } from "zod";
import { assignmentSchema } from "../dist/assignment/assignment-schema.js";
import { graderOf, rubricOf } from "../dist/assignment/rubric.js";
import { saveFile } from "../dist/files/atomic.js";
import { builtInGames } from "../dist/games/index.js";
import { scenarioSchema } from "../dist/scenarios/scenario-schema.js";

const only = (entries) => ({ properties: Object.fromEntries(entries), additionalProperties: false });

function rulesOf(game) {
  return only(
    Object.entries(game.settings).map(([name, { description, choices, decimals, min, max, ...rest }]) => [
      name,
      {
        description,
        default: rest.default,
        ...(choices ? { enum: choices } : { type: decimals ? "number" : "integer", minimum: min, maximum: max }),
      },
    ]),
  );
}

async function assignmentPartsOf(game) {
  const rubric = await rubricOf({ game, points: {} });
  const { requiredNames = [] } = await graderOf(game);
  return {
    rules: rulesOf(game),
    points: {
      ...only(rubric.map(({ id, title, points }) => [id, { description: title, default: points }])),
      patternProperties: { "^scenario": {} },
    },
    messages: only(Object.entries(game.messages).map(([id, text]) => [id, { default: text }])),
    names: only(requiredNames.map((name) => [name, {}])),
  };
}

async function write(name, schema, partsOf) {
  const base = z.toJSONSchema(schema, { io: "input", target: "draft-7" });
  base.properties.game.examples = builtInGames.map((game) => game.name);
  // A key whose entries are all commented out is null, which playgrade takes as absent.
  for (const property of Object.values(base.properties)) {
    if (property.type === "object" || property.type === "array") property.type = [property.type, "null"];
  }
  const allOf = [];
  for (const game of builtInGames) {
    const isThatGame = { properties: { game: { const: game.name } }, required: ["game"] };
    // biome-ignore lint/suspicious/noThenProperty: "then" is JSON Schema's keyword
    allOf.push({ if: isThatGame, then: { properties: await partsOf(game) } });
  }
  const file = path.join(process.argv[2] ?? "schemas", `${name}.schema.json`);
  saveFile(file, `${JSON.stringify({ title: `playgrade ${name}`, ...base, allOf }, null, 2)}\n`);
}

await write("assignment", assignmentSchema, assignmentPartsOf);
await write("scenario", scenarioSchema, (game) => ({
  rules: rulesOf(game),
  draws: only(game.draws.map((label) => [label, {}])),
}));
