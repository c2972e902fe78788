import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { SeededDice } from "../../src/engine/dice.js";
import { fantasyBattle, vampireHunt } from "../../src/index.js";
import { checkOf, gradeEngine, notPassed } from "../support/engine-program.js";
import { BUGS, planted, replacing } from "../support/planted-bugs.js";

const told = (grade, id) => [checkOf(grade, id).message, ...(checkOf(grade, id).details ?? [])].join("\n");
const stepping = (game, change) => ({ game: { step: (state, ...rest) => change(game.step, state, ...rest) } });
const bugsOf = (name) =>
  Object.entries(BUGS[name]).flatMap(([check, bugs]) =>
    Object.entries(bugs).map(([title, bug]) => ({ check, title, bug })),
  );
const gradeWith = (name, titles, more = {}) =>
  gradeEngine(name, {
    ...planted(name, ...titles.map((title) => bugsOf(name).find((one) => one.title === title).bug)),
    ...more,
  });
const lostIn = ({ maxScore, score }) => maxScore - score;
const costsIn = ({ checks }) => Object.fromEntries(checks.filter(lostIn).map((check) => [check.id, lostIn(check)]));

// These are not independent: one leaves no trace of the other, or together they hide the victim.
const ENTANGLED = [
  [/swaps x and y|never shows/, /no square root|cut to a whole number/],
  [/always the first cannon/, /a shot costs every cannon/],
  [/a miss is a graze/, /never misses/],
  [/an Elf is a Human/, /magic is common|damage from 0/],
];

test.each(Object.keys(BUGS))("%s: with two independent bugs, a program loses what the two lose apart", async (name) => {
  const alone = new Map();
  const areIndependent = ([a, b]) =>
    a.check !== b.check && !ENTANGLED.some(([first, second]) => first.test(a.title) && second.test(b.title));
  const pairs = fc.subarray(bugsOf(name), { minLength: 2, maxLength: 2 }).filter(areIndependent);
  await fc.assert(
    fc.asyncProperty(pairs, fc.nat(1000), async ([a, b], seed) => {
      for (const { check, title } of [a, b]) {
        alone.set(title, alone.get(title) ?? (await gradeWith(name, [title])));
        expect(lostIn(alone.get(title))).toBeGreaterThan(0);
        expect(lostIn(alone.get(title))).toBeCloseTo(lostIn(checkOf(alone.get(title), check)));
      }
      const both = await gradeWith(name, [a.title, b.title], { seed });
      expect(lostIn(both)).toBeCloseTo(lostIn(alone.get(a.title)) + lostIn(alone.get(b.title)));
    }),
    { numRuns: name === "fantasy-battle" ? 3 : 6 },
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

  test("a wrong cheat line and wrong distances leave a right ending alone", async () => {
    expect(notPassed(await gradeWith("vampire-hunt", ["swaps x and y", "no square root"]))).toEqual({
      cheat: "fail",
      distance: "fail",
      "victim-odds": "skipped",
    });
  });

  test.each([
    [["swaps x and y", "goes on after a bite"], 15],
    [["swaps graze and hit", "never misses"], 15],
  ])("%j are each charged", async (titles, lost) => {
    expect(lostIn(await gradeWith("vampire-hunt", titles))).toBe(lost);
  });

  test("a loss that follows every win is no fault of wrong distances", async () => {
    const retell = (text) =>
      text.replace(/now a vampire\.\n/, "$&Shot to many times.\n").replace(/Sorry.*/, "Shot to many times.");
    expect(checkOf(await gradeWith("vampire-hunt", ["no square root"], { retell }), "ending").score).toBe(0);
  });

  test("a line that was due has a starting blood that the rules allow", async () => {
    const grade = await gradeEngine("vampire-hunt", { rules: { bloodMax: 30 }, ...replacing(/blood points/g, "pts") });
    expect(told(grade, "wording")).toMatch(/^- You start with (?:[5-9]|10) blood/m);
    expect(told(grade, "wording")).not.toMatch(/^- .* (?:1[1-9]|[23]\d) blood/m);
  });

  test("a victim that moves is told so", async () => {
    const bug = stepping(vampireHunt, (step, state, ...rest) => {
      step(state, ...rest);
      if (state.turns > 0) state.victimX = (state.victimX + 3) % 10;
    });
    const grade = await gradeEngine("vampire-hunt", bug);
    expect(told(grade, "distance")).toMatch(/was made twice in a row/);
    expect(told(grade, "ending")).not.toMatch(/The victim is/);
  });

  test("a fixed seed costs one check", async () => {
    let dice;
    const start = (rules, _, emit) => {
      dice = new SeededDice(42);
      return vampireHunt.start(rules, dice, emit);
    };
    const step = (state, move, _, emit) => vampireHunt.step(state, move, dice, emit);
    const grade = await gradeEngine("vampire-hunt", { game: { start, step } });
    expect(lostIn(grade)).toBe(5);
    expect(told(grade, "victim-odds")).toMatch(/fixed seed/);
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

  test("a line that is left out is not paired with a status row", async () => {
    const retell = (text) =>
      text.replace(/Firing cannon.*\n/, "").replace(/Cannon (\d) at .*, (\d+) shots.*/g, "Cannon $1: $2 shots");
    const { details, message } = checkOf(await gradeEngine("target-practice", { retell }), "wording");
    expect(details[details.indexOf("- Firing cannon 0:") + 1]).toMatch(/^\+ \(/);
    expect(message).toMatch(`${details.length / 2} of 28 messages`);
  });

  test("a cannon that is kept with x and y turned round hides no other fault", async () => {
    const grade = await gradeWith("target-practice", ["turns cannons round", "a shot costs every cannon"]);
    expect(costsIn(grade)).toEqual({ add: 10, shots: 5 });
  });

  test("firing the first cannon whichever is chosen costs one check, and is named", async () => {
    const grade = await gradeWith("target-practice", ["always the first cannon"]);
    expect(costsIn(grade)).toEqual({ impact: 10 });
    expect(told(grade, "impact")).toMatch(/Cannon \d was chosen, and that is where the same shot from cannon 0 lands/);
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

  test("a program with room for three is played with three", async () => {
    const step = (state, move, ...rest) => {
      if (move.type === "join" && state.fighters.length === 3) state.phase = "over";
      else fantasyBattle.step(state, move, ...rest);
    };
    expect(notPassed(await gradeEngine("fantasy-battle", { game: { step } }))).toEqual({ roster: "fail" });
  });

  test("a line that is left out is not paired with a heading or a reply", async () => {
    const retell = (text) =>
      text.replace(/Thanks for playing!\n|.*p\/P: Pass.*\n/g, "").replace("Current Players:", "Players:");
    const { details } = checkOf(await gradeEngine("fantasy-battle", { retell }), "wording");
    expect(details.filter((line) => /^\+ [^(]/.test(line))).toEqual(["+ Players:"]);
  });

  test("an attack that hurts a bystander hides neither an early death nor the odds", async () => {
    expect(notPassed(await gradeWith("fantasy-battle", ["hurts the attacker too", "dies below 10"]))).toEqual({
      attack: "fail",
      death: "fail",
    });
  });

  test("a program that begins by itself with four players is played with four", async () => {
    const step = (state, move, ...rest) => {
      fantasyBattle.step(state, move, ...rest);
      if (state.phase === "roster" && state.fighters.length === 4)
        fantasyBattle.step(state, { type: "begin" }, ...rest);
    };
    expect(notPassed(await gradeEngine("fantasy-battle", { game: { step } }))).toEqual({ roster: "fail" });
  });

  test("players who all have the last name typed are told that, and nothing about their turns", async () => {
    const bug = stepping(fantasyBattle, (step, state, move, ...rest) => {
      step(state, move, ...rest);
      if (move.type === "join") for (const fighter of state.fighters) fighter.name = move.name;
    });
    const grade = await gradeEngine("fantasy-battle", bug);
    expect(told(grade, "roster")).toMatch(/Every row of the table has the name/);
    expect(notPassed(grade)).toMatchObject({ "turn-order": "review", "pass-quit": "review" });
  });

  test("a death that is told with the attacker's name costs death alone", async () => {
    let attacker;
    const render = (event, rules) => {
      if (event.type === "attack") attacker = event.attacker.name;
      return fantasyBattle.render(event.type === "death" ? { ...event, name: attacker } : event, rules);
    };
    expect(notPassed(await gradeEngine("fantasy-battle", { game: { render } }))).toEqual({ death: "fail" });
  });

  test("wrong odds for one species cost that species' share", async () => {
    expect(checkOf(await gradeEngine("fantasy-battle", { rules: { magicPercent: 50 } }), "damage-odds").score).toBe(
      7.5,
    );
  });
});
