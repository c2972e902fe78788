import { appendFileSync, cpSync, readdirSync, readFileSync, renameSync, rmSync } from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { exportGradebook, grade, merge, regrade } from "../../../dist/index.js";
import { testWith } from "../../support/tools.js";
import { root, scratch } from "../../support/workspace.js";

/** `whole`, `shard-1` and `shard-2` are as commit 9b88d1b wrote them. Never write them again with a later one. */
function course() {
  const folder = scratch();
  cpSync(path.join(root, "test/fixtures/format-1/course"), folder, { recursive: true });
  const at = (name) => path.join(folder, name);
  const warnings = [];
  const onWarning = (text) => warnings.push(text);
  const options = { out: at("whole"), roster: at("gradebook.csv"), sandbox: "off", jobs: 1, onWarning };
  return { at, warnings, onWarning, gradeFrom: (input) => grade(at("hw.yaml"), [at(input)], options) };
}

function expectDecisionsWhole({ submissions: [s1, s2, s3, s4] }) {
  expect(s1).toMatchObject({ status: "graded", score: 70, override: { reason: "Marked on paper" } });
  expect(s2.checks.find(({ id }) => id === "wording")).toMatchObject({
    score: 4,
    override: { reason: "Close enough" },
  });
  expect([s3.score, s4.status]).toEqual([5, "missing"]);
}

testWith("python3")("it exports, is graded again with its decisions, and only then regraded", async () => {
  const { at, warnings, gradeFrom } = course();
  const { file } = await exportGradebook(at("whole"), { to: "d2l", gradebook: at("gradebook.csv") });
  // A Python program is marked out of 75.
  expect(readFileSync(file, "utf8")).toMatch(/#s1,93\.33,#\n.*\n#s3,5,#\n#s4,0,#/);
  await expect(regrade(at("whole"))).rejects.toThrow('Run "playgrade grade" once first');
  const results = await gradeFrom("class");
  expectDecisionsWhole(results);
  expect(await regrade(at("whole"))).toEqual(results);
  expect([warnings, readdirSync(at("whole/submissions"))]).toEqual([[], ["s1", "s2", "s3"]]);
});

testWith("python3")("a second download adds to it, and what a person changed in it is kept", async () => {
  const { at, warnings, gradeFrom } = course();
  renameSync(at("class"), at("late"));
  for (const id of ["s1", "s2"]) rmSync(at(`late/${id}`), { recursive: true });
  appendFileSync(at("whole/feedback/s1.html"), "See me.");
  appendFileSync(at("whole/submissions/s3/note.txt"), "Found it.");
  expectDecisionsWhole(await gradeFrom("late"));
  expect(warnings[0]).toContain("2 submissions from an earlier run: Student One (s1), Student Two (s2)");
  expect(readFileSync(at("whole/feedback/s1.html.old"), "utf8")).toMatch(/See me\.$/);
  expect(readFileSync(at("whole/submissions/s3.old/note.txt"), "utf8")).toMatch(/Found it\.$/);
  rmSync(at("whole/submissions/s2"), { recursive: true });
  expect((await gradeFrom("late")).submissions[1].status).toBe("missing");
});

test("its shards merge, twice, with their decisions", async () => {
  const { at, warnings, onWarning } = course();
  for (const _ of [1, 2]) {
    const { submissions } = await merge([at("shard-1"), at("shard-2")], { out: at("merged"), onWarning });
    expect(submissions).toMatchObject([{ score: 70 }, { id: "s2" }, { id: "s3" }, { status: "missing" }]);
  }
  expectDecisionsWhole(await merge([at("shard-1"), at("shard-2")], { out: at("whole"), onWarning }));
  expect(warnings).toEqual([]);
});
