import path from "node:path";
import fc from "fast-check";
import { expect, test } from "vitest";
import { InputError } from "../../src/engine/errors.js";
import { transcriptFileOf } from "../../src/scenarios/locations.js";
import { loadScenario } from "../../src/scenarios/scenario.js";
import { verifyEngine } from "../../src/scenarios/verify-engine.js";
import { laidOutWith, savedAs } from "../support/encodings.js";
import { scratch } from "../support/workspace.js";

const load = (text, others = {}) => loadScenario(path.join(scratch({ "a.yaml": text, ...others }), "a.yaml"));
const play = async (text) => (await load(text)).play();
const HUNT = "game: vampire-hunt\n";
const BATTLE = "game: fantasy-battle\ndraws:\n  strength: [50]\ninput: |\n  Zoë Two\n  e\n  quit\n";

test.each(Object.entries({ ...savedAs, ...laidOutWith }))("a scenario and transcript with %s", async (_how, save) => {
  const { transcript } = await play(BATTLE);
  expect((await play(save(BATTLE))).transcript).toBe(transcript);
  const hunt = `${HUNT}messages: { welcome: Café }\nstrategy: consistent\n`;
  const scenario = await load(hunt, { "a.txt": save((await play(hunt)).transcript) });
  expect(verifyEngine(scenario).status).toBe("pass");
});

test("a list types its empty entries, and numbers as they were written", async () => {
  expect((await play('game: fantasy-battle\ninput: ["", 007, h, quit]')).typed).toEqual(["", "007", "h", "quit"]);
});

test.each([
  ["game: vampir-hunt\ninput: x", /line 1: .*Did you mean "vampire-hunt"/],
  [`${HUNT}draws:\n  blood: [5]\n  arow: [1]\ninput: x`, /line 4: .*Did you mean "arrow"/],
  ["game: target-practice\ndraws: { x: [1] }\ninput: exit", /line 2: target-practice draws nothing/],
  [`${HUNT}draws:\n  arrow:\n    - 0\n    - 3\nstrategy: sweep`, /line 5: draws.arrow, value 2: 3 .* from 0 to 2/],
  [`${HUNT}draws: { victimX: [1.5] }\ninput: x`, /line 2: .*1.5 cannot be drawn/],
  [`${HUNT}draws: { victimX: 1 }\ninput: x`, /line 2: .*Give a list of numbers/],
  [`${HUNT}\ninput: |\n  0\n`, /line 3: The input ran out at "Enter your target/],
  [`${HUNT}rules:\n  bloodmax: 3\ninput: x`, /line 3: .*Did you mean "bloodMax"/],
  [`${HUNT}messages:\n  welcom: Hi\ninput: x`, /line 3: .*Did you mean "welcome"/],
  [`${HUNT}strategy: swep`, /line 2: .*Did you mean "sweep"/],
  [`${HUNT}imput: x`, /line 2: .*Did you mean "input"/],
  [`${HUNT}input: x\nstrategy: sweep`, /line 3: .*not both/],
  [HUNT, /no moves/],
  [`${HUNT}seed: -1\ninput: x`, /line 2: "seed" cannot be -1/],
  [`${HUNT}formatVersion: 2\nmoves: x`, /format version 2.*Upgrade/],
  [`${HUNT}input: "x`, /line 2, column \d+: this is not valid YAML/],
  [`${HUNT}input: ${"[".repeat(5000)}`, /limit of 32 levels/],
  [`${HUNT}input: ${"[a, ".repeat(5000)}`, /limit of 32 levels/],
  [`${HUNT}draws:\n  blood: [5]\n  blood: [6]`, /line 4: "blood" is given twice/],
  ["", /has no settings/],
])("faulty scenario %# is refused with its place", async (text, message) => {
  const error = await play(text).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(InputError);
  expect(error.message).toContain("a.yaml");
  expect(error.message).toMatch(message);
});

test("any text after the first line plays or is refused in plain words", async () => {
  const key = fc.constantFrom("seed", "draws", "rules", "messages", "input", "strategy", "engineOnly", "__proto__");
  const line = fc.tuple(key, fc.oneof(fc.json(), fc.string())).map((pair) => pair.join(": "));
  await fc.assert(
    fc.asyncProperty(fc.array(line, { maxLength: 3 }), async (lines) => {
      await play(HUNT + lines.join("\n")).catch((error) => expect(error).toBeInstanceOf(InputError));
    }),
  );
});

test.each([
  ["scenarios/hunt/a.yaml", "transcripts/hunt/a.txt"],
  ["scenarios/old/scenarios/a.b.yml", "scenarios/old/transcripts/a.b.txt"],
  ["my-scenarios/a.yaml", "my-scenarios/a.txt"],
])("the transcript of %s is %s", (scenario, transcript) => {
  expect(transcriptFileOf(path.resolve("/course", scenario))).toBe(path.resolve("/course", transcript));
});
