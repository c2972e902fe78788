import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { fantasyBattle } from "../../src/index.js";
import { checkOf, gradeEngine, notPassed } from "../support/engine-program.js";

const seeds = fc.integer({ min: 0, max: 1e9 });

describe("the engine, played live, passes every check", () => {
  test("Vampire Hunt, under any rules that the assignment sets", async () => {
    const rules = fc
      .record({
        caveSize: fc.integer({ min: 3, max: 12 }),
        bloodMin: fc.integer({ min: 2, max: 8 }),
        extra: fc.integer({ min: 0, max: 6 }),
        arrowMax: fc.integer({ min: 1, max: 4 }),
      })
      .map(({ extra, ...rest }) => ({ ...rest, bloodMax: Math.max(rest.bloodMin, rest.arrowMax + 1) + extra }));
    await fc.assert(
      fc.asyncProperty(seeds, rules, async (seed, rules) => {
        const grade = await gradeEngine("vampire-hunt", { seed, rules, assignment: { rules, strictWording: true } });
        expect(notPassed(grade)).toEqual({});
      }),
      { numRuns: 12 },
    );
  });

  test("Target Practice, under any accepted reading", async () => {
    const physics = fc.constantFrom({}, { velocity: 90, gravity: 32 }, { gravity: 9.81 });
    await fc.assert(
      fc.asyncProperty(physics, fc.constantFrom("compass", "math"), async (physics, bearing) => {
        const grade = await gradeEngine("target-practice", {
          rules: { ...physics, bearing },
          assignment: { strictWording: true },
        });
        expect(notPassed(grade)).toEqual({});
        expect(grade.readings).toEqual({ bearing });
      }),
      { numRuns: 8 },
    );
  });

  test.each([1, 2, 3, 8])("Target Practice with room for %i of each piece", async (room) => {
    const rules = { maxTargets: room, maxCannons: room, velocity: 70 };
    expect(notPassed(await gradeEngine("target-practice", { rules, assignment: { rules } }))).toEqual({});
  });

  test("Fantasy Battle, under any accepted reading", async () => {
    const readings = fc.record({
      damageCap: fc.constantFrom("hit-points", "strength"),
      balrogBonus: fc.constantFrom("each", "first"),
      quit: fc.constantFrom("leave", "end"),
      announceDamage: fc.boolean(),
    });
    await fc.assert(
      fc.asyncProperty(seeds, readings, async (seed, rules) => {
        const grade = await gradeEngine("fantasy-battle", { seed, rules, assignment: { strictWording: true } });
        expect(notPassed(grade)).toEqual({});
        expect(grade.readings).toEqual({ damageCap: rules.damageCap, quit: rules.quit });
      }),
      { numRuns: 4 },
    );
  });
});

describe("a pinned reading refuses the other", () => {
  test.each([
    ["target-practice", { bearing: "math" }, { bearing: "compass" }, { impact: "fail" }],
    ["target-practice", { velocity: 90, gravity: 32 }, { velocity: 50 }, { impact: "fail" }],
    ["fantasy-battle", { quit: "end" }, { quit: "leave" }, { "pass-quit": "fail" }],
    [
      "fantasy-battle",
      { damageCap: "strength" },
      { damageCap: "hit-points" },
      { attack: "fail", "damage-odds": "fail" },
    ],
  ])("%s: %o against %o", async (game, rules, pinned, expected) => {
    expect(notPassed(await gradeEngine(game, { rules, assignment: { rules: pinned } }))).toEqual(expected);
  });
});

test("from play alone, a 5% that is 10% is caught", async () => {
  const grade = await gradeEngine("fantasy-battle", { rules: { demonicPercent: 10 } });
  expect(notPassed(grade)).toEqual({ "damage-odds": "fail" });
});

describe("wording", () => {
  const spaced = (text) => text.replace("You are", "\nThinking...\nYou  are");

  test("white space and extra lines count only when it is strict", async () => {
    expect(notPassed(await gradeEngine("vampire-hunt", { retell: spaced }))).toEqual({});
    const strict = await gradeEngine("vampire-hunt", { retell: spaced, assignment: { strictWording: true } });
    expect(notPassed(strict)).toEqual({ wording: "fail" });
  });

  test.each([
    ["case", { death: "Sorry, you were shot too many times; Game over" }],
    ["punctuation", { death: "Sorry, you were shot too many times; game over!" }],
    ["a rule's number", { guessPrompt: "Enter your target x and y-coordinates (both 1-10): " }],
  ])("a slip of %s costs one message's share", async (_, messages) => {
    const grade = await gradeEngine("vampire-hunt", { messages });
    expect(notPassed(grade)).toEqual({ wording: "fail" });
    expect(checkOf(grade, "wording").score).toBe(9);
    expect(checkOf(grade, "wording").details[1]).toBe(`+ ${Object.values(messages)[0].trim()}`);
  });

  test("a number's format counts", async () => {
    const grade = await gradeEngine("vampire-hunt", { retell: (text) => text.replace(/(\.\d\d) units/, "$10 units") });
    expect(checkOf(grade, "wording").status).toBe("fail");
  });

  test("two of the handout's messages in each other's place are a fault of logic", async () => {
    const messages = {
      tooManyTargets: "Error: already have {max} cannons",
      tooManyCannons: "Error: already have {max} targets",
    };
    expect(notPassed(await gradeEngine("target-practice", { messages }))).toEqual({ errors: "fail" });
  });

  test("line breaks never count in Fantasy Battle", async () => {
    const grade = await gradeEngine("fantasy-battle", { retell: (text) => text.replace(/([.!])\n/g, "$1 ") });
    expect(notPassed(grade)).toEqual({});
  });
});

test("the same seed gives the same result", async () => {
  const options = { seed: 5, rules: { bloodMax: 9 } };
  const grade = await gradeEngine("vampire-hunt", options);
  expect(checkOf(grade, "blood-odds").message).toMatch(/never 10 in 850 games; it ran from 5 to 9/);
  expect(await gradeEngine("vampire-hunt", options)).toEqual(grade);
});

test.each([
  ["vampire-hunt", "target-practice"],
  ["target-practice", "fantasy-battle"],
  ["fantasy-battle", "vampire-hunt"],
])("graded as %s, a solution to %s gets neither logic points nor faults", async (assignment, other) => {
  const { loadGame } = await import("../../src/catalog/games.js");
  const { name: _, settings, ordered, messages, ...parts } = await loadGame(other);
  const defaults = Object.fromEntries(Object.entries(settings).map(([name, setting]) => [name, setting.default]));
  const game = {
    ...parts,
    start: (_rules, ...rest) => parts.start(defaults, ...rest),
    render: (event) => parts.render(event, defaults),
  };
  const grade = await gradeEngine(assignment, { game, messages });
  const logic = grade.checks.filter(({ id }) => !["compiles", "runs", "wording"].includes(id));
  expect(logic.map(({ status, score }) => [status, score])).toEqual(logic.map(() => ["review", 0]));
});

test("a test driver that asks for nothing gets neither logic points nor faults", async () => {
  const game = { outcome: () => ({ winner: null, turns: 0 }), render: () => [{ message: "welcome" }] };
  const grade = await gradeEngine("fantasy-battle", { game, messages: { welcome: "The Balrog attacks the Human!" } });
  expect(checkOf(grade, "roster")).toMatchObject({
    status: "review",
    score: 0,
    message: expect.stringMatching(/without asking/),
  });
});

test("refusing every opponent's name at the handout's question fails the attack", async () => {
  const game = {
    *askMove(view) {
      const move = yield* fantasyBattle.askMove(view);
      while (move.type === "attack") yield { prompt: { message: "opponentPrompt" } };
      return move;
    },
  };
  expect(checkOf(await gradeEngine("fantasy-battle", { game }), "attack").message).toMatch(
    /could not be attacked by that name/,
  );
});
