import path from "node:path";
import fc from "fast-check";
import { expect, test } from "vitest";
import { SeededDice } from "../../src/engine/dice.js";
import { playInput } from "../../src/engine/play.js";
import { fantasyBattle } from "../../src/games/fantasy-battle/index.js";
import { saveRecording } from "../../src/scenarios/recording.js";
import { loadScenario } from "../../src/scenarios/scenario.js";
import { linesFrom } from "../../src/scenarios/typed-lines.js";
import { verifyEngine } from "../../src/scenarios/verify-engine.js";
import { laidOutWith, savedAs } from "../support/encodings.js";
import { variantOf } from "../support/typing.js";
import { scratch } from "../support/workspace.js";

async function linesOf(chunks) {
  const lines = [];
  for await (const line of linesFrom(chunks)) lines.push(line);
  return lines;
}

test("whatever is typed, the recording replays whole", async () => {
  const file = path.join(scratch(), "a.yaml");
  const variant = variantOf(fantasyBattle, { quit: "end" });
  const awkward = fc.constantFrom(
    "",
    "  a",
    "\tb",
    "# c",
    "- d",
    "---",
    "null",
    "007",
    "\u00a0e",
    "\ufefff",
    "\0",
    "g\r",
  );
  const nests = fc.constantFrom("[".repeat(40), "- ".repeat(40), `${" ".repeat(300)}x`);
  const line = fc.oneof(awkward, nests, fc.string({ unit: "binary" }), fc.string());
  await fc.assert(
    fc.asyncProperty(fc.nat(), fc.array(line, { maxLength: 5 }), async (seed, text) => {
      const lines = await linesOf([Buffer.from(`Name\nh\n${text.join("\n")}\nh\nquit\nh\nquit\nq\n`)]);
      const game = playInput(variant, new SeededDice(seed), lines);
      saveRecording(file, { ...variant, ...game, source: "fantasy-battle", seed, finished: true });
      const scenario = await loadScenario(file);
      expect(scenario.play().transcript).toBe(game.transcript);
      expect(verifyEngine(scenario).status).toBe("pass");
    }),
    { numRuns: 200 },
  );
});

const streams = Object.entries({ ...savedAs, "trailing spaces": laidOutWith["trailing spaces"] });
test.each(streams)("piped text with %s gives the same lines, however it is cut up", async (_how, save) => {
  const bytes = Buffer.from(save("Zoë Two\n\n0 2\n"));
  expect(await linesOf([bytes])).toEqual(["Zoë Two", "", "0 2"]);
  expect(await linesOf([...bytes].map((byte) => Buffer.of(byte)))).toEqual(["Zoë Two", "", "0 2"]);
});
