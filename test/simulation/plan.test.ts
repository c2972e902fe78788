import { expect, test } from "vitest";
import { builtInGames } from "../../src/games/index.js";
import { rulesLabel } from "../../src/simulation/labels.js";
import { planBatches } from "../../src/simulation/plan.js";
import { subjectsFor } from "../../src/simulation/subjects.js";
import { parseSweeps, sweptValues } from "../../src/simulation/sweeps.js";

async function plan({ sweep = [], ...rest }) {
  const request = { ...rest, sweeps: parseSweeps(sweep) };
  const warnings = [];
  const planned = subjectsFor(builtInGames, request).map((subject) =>
    planBatches(subject, request, (text) => warnings.push(text)),
  );
  const batches = (await Promise.all(planned)).flat();
  return { warnings, batches: batches.map((batch) => `${batch.source} ${batch.strategy} ${rulesLabel(batch)}`.trim()) };
}

test.each([
  ["5..7", ["5", "6", "7"]],
  ["0..0.3:0.1", ["0", "0.1", "0.2", "0.3"]],
  ["1,10..25:10", ["1", "10", "20"]],
  ["hit-points,strength", ["hit-points", "strength"]],
])("%s sweeps %j", (text, values) => {
  expect(sweptValues("rule", text)).toEqual(values);
});

test("the default plays every strategy of every game, and every ordered duel", async () => {
  const { batches } = await plan({});
  for (const { name, strategies } of builtInGames) {
    for (const strategy of Object.keys(strategies))
      expect(batches).toContainEqual(expect.stringContaining(`${name} ${strategy}`));
  }
  expect(batches.filter((batch) => /players=\w+\+\w+$/.test(batch))).toHaveLength(16);
});

test("sweeps multiply, and settings that contradict each other are left out with a warning", async () => {
  const { batches, warnings } = await plan({ strategies: ["cheat"], sweep: ["bloodMin=1,3", "bloodMax=2..3"] });
  expect(batches).toEqual([
    "vampire-hunt cheat bloodMin=1 bloodMax=2",
    "vampire-hunt cheat bloodMin=1 bloodMax=3",
    "vampire-hunt cheat bloodMin=3 bloodMax=3",
  ]);
  expect(warnings).toEqual([expect.stringContaining("Left out 1")]);
});

test("an option picks its game and the default strategy, and a repeat is played once", async () => {
  expect((await plan({ players: ["Elf", " human"] })).batches).toEqual(["fantasy-battle random players=elf+human"]);
  expect((await plan({ sweep: ["aimError=0.5,2,2"] })).batches).toEqual([
    "target-practice ballistic aimError=0.5",
    "target-practice ballistic aimError=2",
  ]);
});

test.each([
  [{ sweep: ["bloodMax"] }, "needs the form name=values"],
  [{ sweep: ["blodMax=5..6"] }, 'Did you mean "bloodMax"?'],
  [{ sweep: ["bloodMax=9..5"] }, "is no range"],
  [{ sweep: ["bloodMax=5..9:0"] }, "is no range"],
  [{ sweep: ["bloodMax=1..99999999999"] }, "more than 1000 values"],
  [{ sweep: ["bloodMax=1..1000", "bloodMin=1..1000"] }, "more than 5000 batches"],
  [{ sweep: ["bloodMax=5,lots"] }, 'cannot be "lots"'],
  [{ sweep: ["bloodMax=1..4"] }, "bloodMin (5) is above bloodMax"],
  [{ sweep: ["bloodMax=5", "bloodMax=6"] }, "swept twice"],
  [{ sweep: ["bloodMax=5..6"], rules: { bloodMax: "7" } }, "both set and swept"],
  [{ sweep: ["aimError=-1"] }, "from 0 to 180"],
  [{ players: ["elff"] }, 'Did you mean "elf"?'],
  [{ players: Array(33).fill("elf") }, "from 1 to 32"],
  [{ players: ["elf"], rules: { caveSize: "3" } }, "different games"],
  [{ strategies: ["./mine.js"] }, "Name the game"],
])("%j is refused", async (request, message) => {
  await expect(plan(request)).rejects.toMatchObject({ name: "InputError", message: expect.stringContaining(message) });
});
