import { readFileSync } from "node:fs";
import path from "node:path";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { loadAssignment } from "../../src/assignment/assignment.js";
import { SeededDice, STREAM } from "../../src/engine/dice.js";
import { InputError } from "../../src/engine/errors.js";
import { playStrategy } from "../../src/engine/play.js";
import { gradeTranscript } from "../../src/grading/grade-transcript.js";
import { notPassed } from "../support/engine-program.js";
import { root } from "../support/workspace.js";

const seeds = fc.integer({ min: 0, max: 1e9 });
const sample = (name) => readFileSync(path.join(root, "transcripts", `${name}.txt`), "utf8");
const referee = async (game, text) => gradeTranscript(await loadAssignment({ source: game }), text, "run.txt");

async function transcriptOf(game, strategy, seed, rules = {}) {
  const variant = await loadAssignment({ source: game, rules });
  const player = typeof strategy === "string" ? variant.game.strategies[strategy].prepare(variant.rules, {}) : strategy;
  return playStrategy(variant, new SeededDice(seed), player, new SeededDice(seed, 0, STREAM.strategy)).transcript;
}

/** Replaces the `choice`th match, counted round. */
function changeOne(text, pattern, choice, replace) {
  const matches = [...text.matchAll(new RegExp(pattern, "gm"))];
  fc.pre(matches.length > 0);
  const match = matches[choice % matches.length];
  return text.slice(0, match.index) + replace(...match) + text.slice(match.index + match[0].length);
}

describe("the handouts' samples pass", () => {
  const hunts = [sample("vampire-hunt/sample-1"), sample("vampire-hunt/sample-2")];
  test.each([
    ["with csh prompts", `${hunts.map((text) => `libra% java Vampire\n${text}`).join("")}libra%\n`],
    [
      "with bash prompts",
      `me@host:~/hw$ javac Vampire.java\n${hunts.map((text) => `me@host:~/hw$ java Vampire\n${text}`).join("")}`,
    ],
    ["with PowerShell prompts", hunts.map((text) => `PS C:\\Users\\me\\hw 3> java Vampire\n${text}`).join("")],
    ["with no prompts", hunts.join("")],
  ])("Vampire Hunt %s", async (_, text) => {
    const grade = await referee("vampire-hunt", text);
    expect(grade.checks.map(({ id, status }) => `${id} ${status}`)).toEqual(
      ["runs", "wording", "cheat", "distance", "blood", "ending"].map((id) => `${id} pass`),
    );
    expect(grade.gamesPlayed).toBe(2);
  });

  test("Target Practice", async () => {
    expect(await referee("target-practice", sample("target-practice/sample"))).toMatchObject({
      score: 65,
      maxScore: 65,
    });
  });

  test.each([
    ["as the engine prints it", (text) => text],
    ["with its line breaks lost", (text) => text.replace(/\s+/g, " ")],
  ])("Fantasy Battle %s", async (_, paste) => {
    const grade = await referee("fantasy-battle", paste(sample("fantasy-battle/sample")));
    expect(grade).toMatchObject({ score: 60, maxScore: 60, readings: { damageCap: "strength" } });
  });
});

// Text that stops before the first whole move has nothing to judge, and is refused.
const ANSWERS_TO_SET_UP = { "vampire-hunt": 0, "target-practice": 6, "fantasy-battle": 26 };
const GAMES = {
  "vampire-hunt": fc.tuple(fc.constantFrom("random", "sweep", "consistent", "cheat", "hot-cold"), fc.constant({})),
  "target-practice": fc.tuple(
    fc.constantFrom("random", "ballistic"),
    fc.record({ bearing: fc.constantFrom("compass", "math") }),
  ),
  "fantasy-battle": fc.tuple(
    fc.constantFrom("random", "weakest", "dangerous"),
    fc.record({
      damageCap: fc.constantFrom("hit-points", "strength"),
      balrogBonus: fc.constantFrom("each", "first"),
      announceDamage: fc.boolean(),
    }),
  ),
};

describe.each(Object.entries(GAMES))("%s", (game, plays) => {
  test("any game that the engine plays passes, whole or cut short at any line", async () => {
    await fc.assert(
      fc.asyncProperty(seeds, plays, fc.nat(), async (seed, [strategy, rules], cut) => {
        const text = await transcriptOf(game, strategy, seed, rules);
        const whole = await referee(game, text);
        expect(notPassed(whole)).toEqual({});
        expect(whole.checks.map(({ id }) => id)).toContain("ending");
        const answers = [...text.matchAll(/[?:] \S+( \d+)?\n/g)].slice(ANSWERS_TO_SET_UP[game]);
        const { index } = answers[1 + (cut % (answers.length - 1))];
        // Cut before its very last line, a text cannot be told from a program that leaves that line out.
        const lineEnds = [...text.matchAll(/\n(?!Thanks for playing!\n$)/g)]
          .map((match) => match.index)
          .filter((end) => end > answers[1].index);
        for (const end of [index + 2, lineEnds[cut % lineEnds.length]]) {
          expect(notPassed(await referee(game, text.slice(0, end)))).toEqual({});
        }
      }),
      { numRuns: 60 },
    );
  });

  test("arbitrary text never crashes the reader", async () => {
    const lines = (await transcriptOf(game, "random", 3)).split("\n");
    const line = fc.oneof(
      { weight: 6, arbitrary: fc.constantFrom(...lines) },
      fc.string({ unit: "binary" }),
      fc.double().map(String),
    );
    await fc.assert(
      fc.asyncProperty(fc.array(line, { maxLength: 60, size: "max" }), fc.nat(lines.length), async (noise, start) => {
        const result = await referee(game, [...lines.slice(0, start), ...noise].join("\n")).catch((error) => error);
        expect(result instanceof InputError || result.score <= result.maxScore).toBe(true);
      }),
      { numRuns: 150 },
    );
  });

  test.each([" ", "1", "a", "?", "1.", "a ", "1;", "X? "])("nor does a megabyte of %j stall it", async (filler) => {
    const text = `${await transcriptOf(game, "random", 3)}${`${filler.repeat(10_000)}\n`.repeat(100)}`;
    expect((await referee(game, text)).gamesPlayed).toBeGreaterThan(0);
  });
});

// Misses three times and then bites, so that every witness of the victim speaks.
const patientCheat = {
  move: ({ phase, victim, turns }) =>
    phase === "cheat" ? { cheat: true } : { x: (victim.x + (turns < 2 ? turns + 1 : 0)) % 10, y: victim.y },
};
const shift = (by) => (_, before, number) => `${before}${Number(number) + by}`;

test.each([
  ["vampire-hunt", patientCheat, "distance", /(You are )(\d+)(?=\.\d\d units.*\n(?!You bit))/, shift(1)],
  ["vampire-hunt", patientCheat, "blood", /(You have )(\d+)/, shift(3)],
  ["vampire-hunt", patientCheat, "blood", /grazed by an arrow, oops/, () => "hit by an arrow, ouch"],
  ["vampire-hunt", patientCheat, "cheat", /(Victim at \d )(\d)/, (_, before, y) => `${before}${(Number(y) + 5) % 10}`],
  ["vampire-hunt", patientCheat, "ending", /You bit your.*/, () => "Sorry, you were shot too many times; game over"],
  ["target-practice", "ballistic", "impact", /(Impact at \()(-?\d+)/, shift(100_000)],
  [
    "target-practice",
    "ballistic",
    "shots",
    /(Target status:\n(?:.*\n)+?Impact.*\n(?:.*\n)+? {2}Cannon 0 at .*, )(\d+)/,
    shift(7),
  ],
  ["target-practice", "ballistic", "add", /^(Target \d at \[\()(-?\d+)/, shift(5000)],
  [
    "fantasy-battle",
    "random",
    "attack",
    /(attacking\? (\S+)\nCurrent(?:.*\n)+?\2 \| \w+ \| )(\d+)/,
    (_, before, _name, number) => `${before}${Number(number) + 200}`,
  ],
  [
    "fantasy-battle",
    "random",
    "death",
    /(attacking\? (\S+)\nCurrent(?:.*\n)+?\2 \| \w+ \| )(\d+)/,
    (_, before) => `${before}-1`,
  ],
  [
    "fantasy-battle",
    "random",
    "ending",
    /Sorry, (\S+), but.*\n.*\n\S+(, you are the only)/,
    (all, loser, rest) => all.replace(/\S+, you are the only/, loser + rest),
  ],
  [
    "fantasy-battle",
    "random",
    "roster",
    /(species: b\n(?:.*\n)+?\S+ \| )Balrog(?=(?:.*\n)+The Players)/,
    (_, before) => `${before}Elf`,
  ],
])("%s: one forbidden fact fails the right check (%#: %s)", async (game, strategy, check, pattern, replace) => {
  await fc.assert(
    fc.asyncProperty(seeds, fc.nat(), async (seed, choice) => {
      const text = changeOne(await transcriptOf(game, strategy, seed), pattern, choice, replace);
      expect(notPassed(await referee(game, text))).toHaveProperty(check, "fail");
    }),
    { numRuns: 20 },
  );
});

test("text with no game in it is refused, with the mend", async () => {
  await expect(referee("vampire-hunt", "Dear grader,\nhello.\n")).rejects.toThrow(
    /run.txt shows no game .* Paste the terminal's text/,
  );
});

test("so is output saved without what was typed, and a run of another game", async () => {
  const hunt = sample("vampire-hunt/sample-1");
  await expect(referee("vampire-hunt", hunt.replace(/(\): )\d( \d)?\n/g, "$1"))).rejects.toThrow(
    /tee and > leave that out/,
  );
  await expect(referee("target-practice", hunt)).rejects.toThrow(/shows no game of Target Practice/);
});

test("a battle of nothing but killing blows is read by the cap that allows them", async () => {
  const text = await transcriptOf("fantasy-battle", "random", 17, { damageCap: "strength" });
  expect(text.match(/attacking/g)).toHaveLength(3);
  expect(notPassed(await referee("fantasy-battle", text))).toEqual({});
});
