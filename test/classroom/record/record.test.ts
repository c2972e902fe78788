import { readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { readRecord, saveRecord } from "../../../src/classroom/record/record-file.js";
import { exportGradebook, merge } from "../../../src/index.js";
import { classroom } from "../classes.js";

const GRADEBOOK = "OrgDefinedId,Lab 3 Points Grade <Numeric MaxPoints:100>,End-of-Line Indicator\n#a,,#\n#b,,#\n";
let made = 0;

function entry(kind: string, fields: object) {
  return { id: `${++made}`, at: new Date(made).toISOString(), kind, reason: "Because", ...fields };
}

function points({ id, hash }, check: string, given: number, more = {}) {
  return entry("points", { students: [{ id, hash }], lines: [{ check, points: given, ...more }] });
}

const checkOf = (student, id: string) => student.checks.find((check) => check.id === id);

test("grade honours the record, in which the later decision counts and an undone one does not", async () => {
  const { grade, at } = classroom({ "class/a/Game.java": "blood:review", "class/b/Game.java": "" });
  const { a, b } = (await grade()).student;
  const lost = checkOf(a, "blood").maxScore;
  const undone = { ...points(a, "blood", 2), undone: "later" };
  saveRecord(at("out"), [points(a, "blood", 0), points(a, "blood", 1), undone, points(b, "adjust", -2.5)]);
  const { scores, regraded } = await grade();
  expect([scores, regraded]).toEqual([{ a: `${101 - lost} graded`, b: "97.5 graded" }, []]);
});

test("a row of overrides.csv counts before the record", async () => {
  const { grade, at } = classroom({ "class/a/Game.java": "blood:review" });
  const { a } = (await grade()).student;
  saveRecord(at("out"), [points(a, "blood", 0), points(a, "late", 30)]);
  writeFileSync(at("out/overrides.csv"), "student,check,points,reason\na,blood,3,Typed\na,late,1,Typed\n");
  const now = (await grade()).student.a;
  expect([checkOf(now, "blood").override, now.late.penalty]).toEqual([{ points: 3, reason: "Typed" }, 1]);
});

test("a decision lapses, with a warning, when the files or the verdict change, and keeps its share of new points", async () => {
  const files = ["a", "b", "c"].map((id) => [`class/${id}/Game.java`, `blood:review ${id}`]);
  const { grade, at } = classroom(Object.fromEntries(files));
  const { a, b, c } = (await grade()).student;
  const half = { outOf: 4, verdict: "review" };
  const ofFailure = points(c, "blood", 2, { ...half, verdict: "fail" });
  saveRecord(at("out"), [points(a, "blood", 2, half), points(b, "blood", 2, half), ofFailure]);
  writeFileSync(at("class/a/Game.java"), "blood:review again");
  const { student, warnings } = await grade();
  expect([student.a.status, student.c.status]).toEqual(["needs-review", "needs-review"]);
  expect(checkOf(student.b, "blood").score).toBe(checkOf(b, "blood").maxScore / 2);
  expect(warnings).toEqual([
    expect.stringMatching(/^a has handed in other files/),
    expect.stringMatching(/^c has a new verdict/),
  ]);
});

test("a waiver reaches late comers, spares no other fault, and reopens the lines that the fault blocked", async () => {
  const { grade, at } = classroom({ "class/a/Game.java": "a", "class/b/Game.java": "b" });
  const line = { title: "", maxScore: 10, score: 0, message: "" };
  const grader = ({ folder }) => {
    const otherFaults = path.basename(folder) === "b" ? ["another"] : undefined;
    const checks = [
      { ...line, id: "blood", status: "fail", fault: "off by one", otherFaults },
      { ...line, id: "ending", status: "skipped", blockedBy: "blood" },
    ];
    return { grade: { status: "graded", score: 0, maxScore: 20, gamesPlayed: 1, checks } };
  };
  await grade({ grader });
  saveRecord(at("out"), [entry("fault", { check: "blood", fault: "off by one", points: 10, outOf: 10 })]);
  writeFileSync(at("class/c.java"), "c");
  expect((await grade({ grader })).scores).toEqual({ a: "20 needs-review", b: "0 graded", c: "20 needs-review" });
});

test("a mended copy is graded once, for both partners, and the original is kept", async () => {
  const { grade, at, read } = classroom({
    "class/a/Game.java": "compiles:fail",
    "class/b/Game.java": "compiles:fail",
    "t.csv": "partner 1,partner 2\na,b\n",
  });
  const { id, hash } = (await grade({ teams: "t.csv" })).student.a;
  const mend = { student: { id, hash }, files: [{ path: "Game.java", text: "" }], diff: ["-<b>", "+;"], deduction: 3 };
  saveRecord(at("out"), [entry("mend", mend)]);
  const { scores, tasks } = await grade({ teams: "t.csv" });
  expect([scores, tasks.length]).toEqual([{ a: "97 graded", b: "97 graded" }, 1]);
  expect((await grade({ teams: "t.csv" })).tasks).toEqual([]);
  expect(read("out/submissions/a/Game.java")).toBe("compiles:fail");
  expect(read("out/feedback/b.html")).toContain("<del>-&lt;b&gt;</del>");
});

test("a comment costs its points once, in its latest words", async () => {
  const { grade, at, read } = classroom({ "class/a/Game.java": "" });
  const { id, hash } = (await grade()).student.a;
  const place = (line: number) =>
    entry("placement", { comment: "c", student: { id, hash }, file: "Game.java", line, code: ["x"] });
  const comment = (text: string, deduction: number) => entry("comment", { comment: "c", text, deduction });
  saveRecord(at("out"), [comment("Old", 5), place(1), place(2), comment("New", 2)]);
  expect((await grade()).scores.a).toBe("98 graded");
  expect(read("out/feedback/a.html")).toMatch(/line 1<.*New <b>\(2 points off\).*line 2<.*New <b>\(counted above\)/);
});

test("export honours a decision that no report shows yet, and holds back a student who awaits regrading", async () => {
  const { grade, at, read } = classroom({
    "class/a/Game.java": "blood:review",
    "class/b/Game.java": "",
    "book.csv": GRADEBOOK,
  });
  const { a, b } = (await grade()).student;
  const mend = {
    student: { id: "b", hash: b.hash },
    files: [{ path: "Game.java", text: "x" }],
    diff: [],
    deduction: 0,
  };
  saveRecord(at("out"), [points(a, "total", 64), entry("mend", mend)]);
  const { file } = await exportGradebook(at("out"), { to: "d2l", gradebook: at("book.csv") });
  expect(readFileSync(file, "utf8")).toMatch(/#a,64,#/);
  expect(readFileSync(file, "utf8")).not.toMatch(/#b,\d/);
  expect(read("out/feedback/a.html")).toContain("set the score to 64: Because");
});

test("merge joins the shards' records, and what is undone in the merged folder stays undone", async () => {
  const { grade, at } = classroom({ "class/a/Game.java": "blood:review", "class/b/Game.java": "ending:review" });
  for (const [index, id] of [
    [1, "a"],
    [2, "b"],
  ] as const) {
    const options = { out: `s${index}`, shard: { index, count: 2 } };
    saveRecord(at(options.out), [points((await grade(options)).student[id], "total", index)]);
    await grade(options);
  }
  const merged = async () =>
    (await merge([at("s1"), at("s2")], { out: at("out") })).submissions.map(({ score }) => score);
  expect(await merged()).toEqual([1, 2]);
  saveRecord(
    at("out"),
    readRecord(at("out")).map((one, at) => (at === 0 ? { ...one, undone: "later" } : one)),
  );
  expect(await merged()).toEqual([100, 2]);
});

test.each([
  ["{", /decisions\.json is not valid JSON/],
  ['{"formatVersion":1,"decisions":[{"kind":"points"}]}', /decisions\.json is wrong at "decisions\.0\./],
  ['{"formatVersion":2}', /decisions\.json.*version/],
])("the damaged record %s stops a grading, and is kept", async (text, message) => {
  const { grade, at, read } = classroom({ "class/a/Game.java": "" });
  await grade();
  writeFileSync(at("out/decisions.json"), text);
  await expect(grade()).rejects.toThrow(message);
  expect(read("out/decisions.json")).toBe(text);
});
