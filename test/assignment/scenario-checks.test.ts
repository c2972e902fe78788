import { readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { loadAssignment } from "../../src/assignment/assignment.js";
import { rubricOf } from "../../src/assignment/rubric.js";
import { CALL, CALL_FILE, course, DOUBLE } from "../scenarios/homework.js";
import { testWith } from "../support/tools.js";
import { root, scratch } from "../support/workspace.js";

const shipped = (file) => readFileSync(path.join(root, file), "utf8");
const HUNT = {
  "hw.yaml": "game: vampire-hunt\nscenarios:\n  - { path: runs, points: 8 }\n",
  "runs/one.yaml": shipped("scenarios/vampire-hunt/sample-1.yaml"),
  "runs/one.txt": shipped("transcripts/vampire-hunt/sample-1.txt"),
  "runs/two.yaml": shipped("scenarios/vampire-hunt/sample-2.yaml"),
  "runs/two.txt": shipped("transcripts/vampire-hunt/sample-2.txt"),
};
const load = (files) => loadAssignment({ source: path.join(scratch({ ...HUNT, ...files }), "hw.yaml") });

test("each entry is a rubric line, and its files count", async () => {
  const entries = "[{ path: runs, points: 8 }, { path: runs/one.yaml, points: 1 }, { path: runs/, points: 2 }]";
  const many = await load({ "hw.yaml": `game: vampire-hunt\npoints: { scenario-one: 3 }\nscenarios: ${entries}\n` });
  expect((await rubricOf(many)).slice(-3)).toEqual([
    { id: "scenario-runs", title: "Prints 2 sample runs exactly", points: 8 },
    { id: "scenario-one", title: "Prints the sample run one exactly", points: 3 },
    { id: "scenario-runs-2", title: "Prints 2 sample runs exactly", points: 2 },
  ]);
  const plain = await load({});
  expect(plain.files.map((file) => path.basename(file))).toEqual([
    "hw.yaml",
    "one.yaml",
    "one.txt",
    "two.yaml",
    "two.txt",
  ]);
  expect((await load({})).hash).toBe(plain.hash);
  expect((await load({ "runs/two.txt": `\n${HUNT["runs/two.txt"]}` })).hash).not.toBe(plain.hash);
});

test.each([
  [
    { "hw.yaml": "game: vampire-hunt\nscenarios:\n  - { path: gone, points: 1 }" },
    /hw\.yaml, line 3: Cannot read .*gone/,
  ],
  [{ "hw.yaml": "game: vampire-hunt\nscenarios: [runs]" }, /line 2: .*Write each entry like \{ path/],
  [{ "runs/new.yaml": "strategy: sweep" }, /line 3: There is no expected transcript at .*new\.txt.*--game .* --update/],
  [{ "runs/new.yaml": "game: target-practice\ninput: exit" }, /new\.yaml, line 1: This scenario is of another game/],
  [
    { "runs/new.yaml": "strategy: sweep\nrules:\n  caveSize: 3" },
    /new\.yaml, line 3: "caveSize" is not as .*engineOnly/,
  ],
  [{ "runs/two.txt": "Hello" }, /hw\.yaml, line 3: .*two\.txt, line 1: the engine does not print this/],
])("faulty list %# is refused with its place", async (files, message) => {
  await expect(load(files)).rejects.toThrow(message);
});

testWith("javac")("a game's scenarios share their points, and another order of draws is not charged", async () => {
  const correct = shipped("examples/class/vampire-hunt/correct/Vampire.java");
  const { run, grade } = course({
    ...HUNT,
    "alive/Vampire.java": shipped("examples/class/vampire-hunt/alive-at-zero/Vampire.java"),
    "spare/Vampire.java": correct.replace(/void main\(.*\{/, "$& Math.random();"),
  });
  const [alive, spare] = await Promise.all([grade("hw.yaml alive"), grade("hw.yaml spare")]);
  expect(spare.score).toBe(spare.maxScore);
  expect(spare.byId["scenario-runs"].status).toBe("review");
  const check = alive.byId["scenario-runs"];
  expect(check).toMatchObject({ status: "fail", score: 4, maxScore: 8 });
  const { stdout } = await run(check.replay.replace("playgrade ", ""));
  expect(stdout).toContain("^ scenario-runs: In the sample run one: The program wants more input");
});

testWith("g++")("a transcript pasted from the handout is graded beside the solution's checks", async () => {
  const { cwd, run, grade } = course({
    "hw.yaml": 'solution: double.c\ninputs: { number: ["{1..99}"] }\nscenarios: [{ path: runs, points: 10 }]\n',
    "double.c": DOUBLE,
    "runs/small.yaml": "input: 4",
    "runs/small.txt": "Number: 4\r\n\r\nTwice that is 8.  \r\n",
    "runs/large.yaml": "input: 500",
    "runs/large.txt": "Number: 500\nTwice that is 1000.\n",
    "wraps.c": DOUBLE.replace("2 * n", "2 * n % 1000"),
    "broken.c": "int main(",
    "stub.c": "int main(void) { return 0; }",
  });
  const wraps = await grade("hw.yaml wraps.c");
  expect(wraps.byId["scenario-runs"]).toMatchObject({
    status: "fail",
    score: 5,
    evidence: {
      lines: ["Number: 500", "Twice that is 0."],
      marked: 1,
      expected: { lines: ["Number: 500", "Twice that is 1000."], marked: 1 },
    },
  });
  const [replay, broken, stub] = await Promise.all([
    run(wraps.byId["scenario-runs"].replay.replace("playgrade ", "")),
    grade("hw.yaml broken.c"),
    grade("hw.yaml stub.c"),
  ]);
  expect(replay.stdout).toContain(">>| Twice that is 0.");
  expect(broken.byId["scenario-runs"]).toMatchObject({ status: "skipped", blockedBy: "compiles" });
  expect(stub.byId["scenario-runs"]).toMatchObject({ status: "skipped", blockedBy: "attempt" });

  writeFileSync(path.join(cwd, "runs/large.txt"), "Number: 500\nTwice that is 1,000.\n");
  expect((await run("list hw.yaml")).stderr).toMatch(/line 3: runs\/large\.txt, line 2: the solution does not print/);
});

testWith("g++")("a solution's scenario is put with the same luck, however the die is built", async () => {
  const { run, grade } = course({
    "hw.yaml": `${CALL_FILE}scenarios: [{ path: one.yaml, points: 5 }]\n`,
    "reversed.c": CALL.replace("rand() % 6 + 1", "6 - rand() % 6"),
    "split.c": CALL.replace("rand() % 6 + 1", "rand() % 2 * 3 + rand() % 3 + 1"),
    "loud.c": CALL.replace("%d.", "%d!"),
  });
  await run("play hw.yaml --seed 2 --record one.yaml", { input: "low\n" });
  expect((await run("list hw.yaml")).stdout).toMatch(/your call +"high", "low"\n.*scenario-one +5 /s);
  const grades = await Promise.all(["reversed.c", "split.c", "loud.c"].map((file) => grade(`hw.yaml ${file}`)));
  expect(grades.map(({ byId }) => byId["scenario-one"].score)).toEqual([5, 5, 0]);
  expect(grades[0].byId["scenario-one"].status).toBe("pass");
});
