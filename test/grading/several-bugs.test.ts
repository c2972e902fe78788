import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { fantasyBattle, targetPractice, vampireHunt } from "../../src/index.js";
import { checkOf, gradeEngine, notPassed } from "../support/engine-program.js";

const told = (grade, id) => [checkOf(grade, id).message, ...(checkOf(grade, id).details ?? [])].join("\n");
const replacing = (from, to) => ({ retell: (text) => text.replace(from, to) });
const stepping = (game, change) => ({ game: { step: (state, ...rest) => change(game.step, state, ...rest) } });
const together = (a, b) => ({
  rules: { ...a.rules, ...b.rules },
  messages: { ...a.messages, ...b.messages },
  game: { ...a.game, ...b.game },
  retell: (text) => [a, b].reduce((all, { retell }) => retell?.(all) ?? all, text),
});

// No two bugs of a game touch the same check, or the same part of one.
const BUGS = {
  "vampire-hunt": [
    { rules: { bloodMax: 9 } },
    { messages: { welcome: "Welcome to the vampire hunt game" } },
    { messages: { graze: vampireHunt.messages.hit, hit: vampireHunt.messages.graze } },
    replacing(/Victim at (\d) (\d)/, "Victim at $2 $1"),
  ],
  "target-practice": [
    { rules: { velocity: 40 } },
    { messages: { welcome: "Project 6" } },
    replacing("Error: cannot add\n", ""),
    replacing("Error: unknown command\n", ""),
    stepping(targetPractice, (step, state, move, ...rest) =>
      step(state, move.type === "exit" ? { type: "unknownCommand" } : move, ...rest),
    ),
  ],
};

test.each(Object.keys(BUGS))("%s: with two independent bugs, a program loses what the two lose apart", async (name) => {
  const alone = new Map();
  const lostBy = async (bug) => {
    const { maxScore, score } = await gradeEngine(name, bug);
    return maxScore - score;
  };
  const pairs = fc.shuffledSubarray(BUGS[name], { minLength: 2, maxLength: 2 });
  await fc.assert(
    fc.asyncProperty(pairs, fc.nat(1000), async ([a, b], seed) => {
      for (const bug of [a, b]) alone.set(bug, alone.get(bug) ?? (await lostBy(bug)));
      expect(Math.min(alone.get(a), alone.get(b))).toBeGreaterThan(0);
      expect(await lostBy({ ...together(a, b), seed })).toBeCloseTo(alone.get(a) + alone.get(b));
    }),
    { numRuns: 6 },
  );
});

describe("Vampire Hunt", () => {
  test("a line that is left out once is shown with the number that was due, and is not called absent", async () => {
    const grade = await gradeEngine("vampire-hunt", replacing(/You are 0\.00.*\n/, ""));
    expect(checkOf(grade, "wording").details).toEqual([
      "- You are 0.00 units from your victim.",
      "+ (printed at other points, but not at this one)",
    ]);
  });

  test("a distance with no decimals costs one check", async () => {
    expect(notPassed(await gradeEngine("vampire-hunt", replacing(/\.\d\d units/, " units")))).toEqual({
      distance: "fail",
    });
  });

  test.each([1, 2, 3])("a fault in one cell is found on seed %i", async (seed) => {
    const bug = stepping(vampireHunt, (step, state, move, ...rest) =>
      step(state, "x" in move && state.victimX === 2 && state.victimY === 8 ? { x: 2, y: 8 } : move, ...rest),
    );
    expect(Object.values(notPassed(await gradeEngine("vampire-hunt", { ...bug, seed })))).toContain("fail");
  });

  test("a review has a transcript", async () => {
    const grade = await gradeEngine("vampire-hunt", replacing(/Victim at.*\n/, "..........\n".repeat(10)));
    expect(checkOf(grade, "cheat")).toMatchObject({ status: "review", replay: expect.any(String) });
    expect(checkOf(grade, "cheat").evidence.lines).toContain("..........");
  });
});

describe("Target Practice", () => {
  test("four errors of five earn four fifths", async () => {
    expect(checkOf(await gradeEngine("target-practice", replacing("Error: cannot add\n", "")), "errors").score).toBe(
      12,
    );
  });

  test("a row that differs is shown beside its own line", async () => {
    const { details } = checkOf(await gradeEngine("target-practice", replacing(/ HIT\n/g, "\n")), "wording");
    expect(details[1]).toBe(details[0].replace(/^- (.*) HIT$/, "+ $1"));
  });

  test("a wrong listing leaves the other checks to be tested", async () => {
    const grade = await gradeEngine(
      "target-practice",
      replacing(/(Target|Cannon) (\d)/g, (_, piece, n) => `${piece} ${+n + 1}`),
    );
    expect(notPassed(grade)).toMatchObject({ add: "fail" });
    expect(["impact", "hits", "shots", "errors", "ending"].filter((id) => notPassed(grade)[id])).toEqual([]);
  });
});

describe("Fantasy Battle", () => {
  const swapped = "{name} | {species} | {hitPoints} | {strength}";

  test.each(["NAME | SPECIES | STRENTH | HITPOINTS", "Name | Kind | Might | H.P.", "Who is left"])(
    "damage that comes off hit points is caught under the heading %j",
    async (tableHeading) => {
      const rules = { strengthMin: 10, strengthMax: 20, hitPointsMin: 21, hitPointsMax: 25 };
      const grade = await gradeEngine("fantasy-battle", { rules, messages: { tableHeading, tableRow: swapped } });
      expect(told(grade, "attack")).toMatch(/Damage comes off strength/);
    },
  );

  test("it is caught where the table is shown once", async () => {
    let isShown = false;
    const render = (event, rules) => {
      if (event.type === "attack")
        return [{ message: "damage", values: { target: event.target.name, damage: event.target.strength } }];
      const isRepeat = event.type === "table" && isShown;
      isShown = event.type === "table" || (isShown && event.type !== "welcome");
      return isRepeat ? [] : fantasyBattle.render(event, rules);
    };
    const messages = { tableRow: swapped, damage: "{target} is down to {damage} hit points." };
    expect(told(await gradeEngine("fantasy-battle", { game: { render }, messages }), "attack")).toMatch(
      /Damage comes off strength/,
    );
  });

  test("wrong odds for one species cost that species' share", async () => {
    expect(checkOf(await gradeEngine("fantasy-battle", { rules: { magicPercent: 50 } }), "damage-odds").score).toBe(
      7.5,
    );
  });
});
