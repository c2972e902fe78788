import { existsSync, readdirSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { MachineError } from "../../../src/engine/errors.js";
import { classroom } from "../classes.js";

const TWO = { "class/s1/Game.java": "", "class/s2/Game.java": "blood:fail" };
const d2l = (id, name, time = "Oct 1, 2027 900 AM") => `class/${id}-9 - ${name} - ${time}/Game.java`;
const LATE_POLICY =
  "game: vampire-hunt\ndue: 2027-10-01 11:00\ntimeZone: Asia/Tokyo\nlatePenalty: { percentPerDay: 15 }\n";

describe("a rerun", () => {
  test("grades only what changed", async () => {
    const { grade, at } = classroom(TWO);
    const first = await grade();
    expect(first.scores).toEqual({ s1: "100 graded", s2: "90 graded" });
    expect(await grade()).toMatchObject({ regraded: [], results: first.results });
    writeFileSync(at("class/s2/Game.java"), "mended");
    expect(await grade()).toMatchObject({ regraded: ["s2"], scores: { s2: "100 graded" } });
    expect((await grade({ seed: 2 })).regraded).toEqual(["s1", "s2"]);
    writeFileSync(at("a.yaml"), "game: vampire-hunt\nrules: { bloodMax: 12 }\n");
    expect((await grade({ seed: 2 })).regraded).toEqual(["s1", "s2"]);
    writeFileSync(at("teams.csv"), "team,student,name\nA,s1,Student One\nA,s2,Student Two\n");
    expect((await grade({ seed: 2, teams: "teams.csv" })).regraded).toEqual(["s1", "s2"]);
  });

  test("drops a student who has gone, and makes a damaged saved grade again", async () => {
    const { grade, at } = classroom(TWO);
    await grade();
    rmSync(at("class/s1"), { recursive: true });
    for (const name of readdirSync(at("out/.playgrade"))) writeFileSync(at(`out/.playgrade/${name}`), "{}");
    expect((await grade()).regraded).toEqual(["s2"]);
    expect([readdirSync(at("out/feedback")), readdirSync(at("out/submissions"))]).toEqual([["s2.html"], ["s2"]]);
  });

  test("tries again where the grader failed, which is never charged", async () => {
    const { grade, rows } = classroom({ ...TWO, "class/s3/Game.java": "throw", "class/s4.zip": "damaged" });
    const { student } = await grade();
    expect(student.s3).toMatchObject({
      status: "needs-review",
      problem: expect.stringMatching(/no fault of the student/),
    });
    expect(student.s4).toMatchObject({ status: "needs-review", problem: expect.stringMatching(/s4\.zip is damaged/) });
    expect(rows("out/grades.csv").map(({ score }) => score)).toEqual(["100", "90", "", ""]);
    expect((await grade()).regraded).toEqual(["s3"]);
  });

  test("keeps what was finished before the machine stopped the run", async () => {
    const { grade } = classroom(TWO);
    const grader = ({ folder }) => (folder.endsWith("s2") ? Promise.reject(new MachineError("No JDK.")) : undefined);
    await expect(grade({ grader })).rejects.toThrow("No JDK.");
    expect((await grade()).regraded).toEqual(["s2"]);
  });
});

test("no input, and nobody else's file, is written over", async () => {
  const { grade, at } = classroom({ ...TWO, "mine/submissions/s1/Game.java": "", "mine/grades.csv": "id\ns1" });
  symlinkSync(at("class"), at("link"));
  await expect(grade({ out: "class/out" })).rejects.toThrow(/would change the input/);
  await expect(grade({ out: "link/out" })).rejects.toThrow(/would change the input/);
  await expect(grade({ inputs: ["mine/submissions"], out: "mine" })).rejects.toThrow(/would be replaced/);
  await expect(grade({ out: "mine" })).rejects.toThrow(/is not from "playgrade grade"/);
  expect(existsSync(at("class/out"))).toBe(false);
});

test("a roster shows who is missing, but not one of two namesakes", async () => {
  const { grade } = classroom({
    [d2l(11, "Student One")]: "",
    [d2l(12, "Student Twin")]: "",
    "r.csv": "id,name\n001,Student One\n11,Student Two\n003,Student Twin\n004,Student Twin\n",
  });
  const { scores, warnings } = await grade({ roster: "r.csv" });
  expect(scores).toEqual({ 11: "100 graded", "11-missing": "0 missing", 12: "100 graded" });
  expect(warnings).toEqual([expect.stringMatching(/Student Twin \(12\) cannot be told .* "Submission ID" .* 12/)]);
});

describe("teams", () => {
  const files = {
    [d2l(11, "Partner A")]: "blood:fail",
    [d2l(12, "Partner B")]: "blood:fail distance:fail",
    [d2l(13, "Partner C")]: "distance:review",
    "r.csv": "id,name\na,Partner A\nb,Partner B\nc,Partner C\nd,Partner D\ne,Partner E\nf,Partner F\n",
  };

  test.each([
    "team,student\n1,a\n1,b\n2,Partner C\n2,d\n3,e\n3,f\n",
    "Partner 1;Partner 2;Partner 3\n11;12\nc;;D, Partner\ne;f\n",
  ])("share the best submission's grade: %j", async (teams) => {
    const { grade, rows } = classroom({ ...files, "t.csv": teams });
    const { scores, student, tasks } = await grade({ roster: "r.csv", teams: "t.csv" });
    expect(scores).toEqual({
      11: "90 graded",
      12: "90 graded",
      13: "100 needs-review",
      d: "100 needs-review",
      e: "0 missing",
      f: "0 missing",
    });
    expect(student[12]).toMatchObject({ folder: "11", notes: [expect.stringMatching(/different files/)] });
    expect(tasks.at(-1).options.partners).toEqual(["Partner C", "Partner D"]);
    expect(rows("out/overrides.csv")).toMatchObject([{ student: "13", check: "distance" }]);
  });

  test("share a decision on a check, but not an adjustment", async () => {
    const overrides = "student,check,points,reason\nd,distance,4,\nd,adjust,-1,absent\n";
    const { grade } = classroom({ ...files, "t.csv": "team,student\n2,c\n2,d", "o.csv": overrides });
    const { scores } = await grade({ roster: "r.csv", teams: "t.csv", overrides: "o.csv" });
    expect(scores).toMatchObject({ 13: "94 graded", d: "93 graded" });
  });

  test("need no roster, and never ask for an id in an author comment", async () => {
    const { grade } = classroom({ ...TWO, "t.csv": "partner 1,partner 2\ns2,s9\n" });
    const { scores, tasks, warnings } = await grade({ teams: "t.csv" });
    expect(scores).toEqual({ s1: "100 graded", s2: "90 graded", s9: "90 graded" });
    expect(tasks.map(({ options }) => options.partners)).toEqual([undefined, undefined]);
    expect(warnings).toEqual([expect.stringMatching(/"s9" is in the teams file/)]);
  });

  test.each([
    ["team,student\n1,a\n2,Partner A\n", /line 3: Partner A \(11\) is already in a team/],
    ["team,student\n1,zz\n", /line 2: there is no student "zz"/],
    ["who\na\n", /needs the columns "team" and "student"/],
  ])("in %j are refused", async (teams, message) => {
    await expect(classroom({ ...files, "t.csv": teams }).grade({ roster: "r.csv", teams: "t.csv" })).rejects.toThrow(
      message,
    );
  });
});

describe("the late penalty", () => {
  test("follows the latest attempt, and can be waived", async () => {
    const { grade, read } = classroom({
      "a.yaml": LATE_POLICY,
      [d2l(11, "Student One")]: "",
      [d2l(11, "Student One", "Oct 2, 2027 1101 AM")]: "blood:fail",
      [d2l(12, "Student Two", "Oct 9, 2027 900 AM")]: "blood:fail",
      [d2l(13, "Student Three", "Oct 9, 2027 900 AM")]: "",
      [d2l(14, "Student Four", "Oct 1, 2027 1100 AM")]: "",
      "o.csv": "student,check,points,reason\n13,late,0,Extension\n",
    });
    expect((await grade({ overrides: "o.csv" })).scores).toEqual({
      11: "60 graded",
      12: "0 graded",
      13: "100 graded",
      14: "100 graded",
    });
    expect(read("out/feedback/11.html")).toContain("1 day 1 minute late, for which 30 points came off");
  });

  test("is put to a person for Canvas, and said to be left out where there are no times", async () => {
    const { grade, rows } = classroom({ ...TWO, "a.yaml": LATE_POLICY, "canvas/one_LATE_21_5_Game.java": "" });
    expect((await grade()).warnings).toEqual([expect.stringMatching(/No late penalty was applied/)]);
    expect((await grade({ inputs: ["canvas"] })).scores).toEqual({
      21: "100 needs-review",
      s1: "100 graded",
      s2: "90 graded",
    });
    expect(rows("out/overrides.csv")).toMatchObject([{ student: "21", check: "late", points: "" }]);
  });
});
