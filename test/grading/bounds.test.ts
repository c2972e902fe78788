import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { setTimeout } from "node:timers/promises";
import { expect, onTestFinished, test } from "vitest";
import { BoundedProgram } from "../../src/grading/bounds/bounded-program.js";
import { roomFor } from "../../src/grading/bounds/room.js";
import { TimeMeter } from "../../src/runners/time-meter.js";
import { assignmentOf, failures, grade } from "../solution/support.js";
import { checkOf, gradeEngine, notPassed } from "../support/engine-program.js";
import { testWith } from "../support/tools.js";

const DOUBLER = 'number = int(input("Number? "))\nprint("Twice that is", 2 * number)\n';
const numbered = (count) => Array.from({ length: count }, (_, at) => `debug ${"x".repeat(80)} ${at}\n`).join("");

testWith("python3")("a slow program goes to a person, and a quick one is graded", async () => {
  const assignment = await assignmentOf(DOUBLER, 'inputs: { Number: ["{1..500}"] }\nlimits: { totalSeconds: 1 }');
  const slow = await grade(assignment, `import select\nselect.select([], [], [], 0.7)\n${DOUBLER}`);
  expect([slow.status, slow.score, failures(slow)]).toEqual(["needs-review", slow.maxScore, {}]);
  expect(checkOf(slow, "runs").message).toMatch(/limit of 1 second \(limits.totalSeconds\)/);
  const roomy = { ...assignment, limits: { ...assignment.limits, totalSeconds: 60 } };
  expect(notPassed(await grade(roomy, DOUBLER))).toEqual({});
});

test.each(["vampire-hunt", "target-practice", "fantasy-battle"])(
  "%s charges nothing wherever play stops",
  async (game) => {
    const unplayed = await gradeEngine(game, { assignment: { limits: { totalSeconds: -1 } } });
    expect([unplayed.status, unplayed.score]).toEqual(["needs-review", unplayed.maxScore]);
    // So many draws fill the room in the middle of play.
    const loud = await gradeEngine(game, { draws: 40_000 });
    expect(checkOf(loud, "runs")).toMatchObject({ status: "review", message: expect.stringMatching(/printed more/) });
    expect(loud.score).toBe(loud.maxScore);
  },
);

test("repeated lines cost nothing and hide no fault, and a fault in output that was cut goes to a person", async () => {
  const bordered = { retell: (text) => `${"#".repeat(99)}\n`.repeat(100) + text };
  const cut = { retell: (text) => numbered(100) + text };
  const rules = { maxTargets: 2 };
  const right = await gradeEngine("target-practice", bordered);
  expect([notPassed(right), right.notes]).toEqual([
    {},
    expect.arrayContaining([expect.stringMatching(/leave lines out/)]),
  ]);
  expect(Object.values(notPassed(await gradeEngine("target-practice", { ...bordered, rules })))).toContain("fail");
  const unread = await gradeEngine("target-practice", { ...cut, rules });
  expect([...new Set(Object.values(notPassed(unread)))]).toEqual(["review"]);
});

test("a program may print as much as the solution does", async () => {
  const reply = { output: numbered(1000), state: "waiting" } as const;
  const program = { repeatable: true, start: async () => reply, type: async () => reply };
  const heard = (usual) =>
    new BoundedProgram(program, { seconds: 0, during: (ask) => ask() }, 1, roomFor(usual)).type("");
  expect(await heard([reply])).toBe(reply);
  expect((await heard([])).output).toMatch(/^(debug x+ \d+\n){10,30}$/);
});

test.skipIf(!existsSync("/proc/self/task"))(
  "time in which no answer is due is not charged to a sleeping program",
  async () => {
    const child = spawn("sleep", ["60"]);
    await once(child, "spawn");
    const meter = new TimeMeter(() => [Number(child.pid)]);
    onTestFinished(() => {
      meter.stop();
      child.kill();
    });
    await setTimeout(300);
    expect(meter.seconds).toBeLessThan(0.05);
    await meter.during(() => expect.poll(() => meter.seconds).toBeGreaterThan(0.2));
  },
);
