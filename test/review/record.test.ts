import { cpSync, existsSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { withFolderLock } from "../../src/classroom/run/folder-lock.js";
import { serveReview } from "../../src/review/serve.js";
import { classroom } from "../classroom/classes.js";
import { root, scratch } from "../support/workspace.js";
import { pointsFor, tabAt } from "./support.js";

async function open(out: string) {
  const server = await serveReview({ out }, 0);
  onTestFinished(() => server.close().catch(() => {}));
  const tab = tabAt(server.address);
  return { ...tab, close: server.close, view: await tab.call("class") };
}

async function reviewed() {
  const room = classroom({ "class/a/Game.java": "blood:review a", "class/b/Game.java": "blood:review b" });
  await room.grade();
  return { ...room, ...(await open(room.at("out"))) };
}

const scoresIn = ({ students }) => students.map(({ score, status }) => `${score} ${status}`);

test("two tabs may decide different things, and the later of two about one thing is told", async () => {
  const { view, decide, call } = await reviewed();
  const [a, b] = view.students;
  const answers = await Promise.all([decide(view, pointsFor(a, "blood", 1)), decide(view, pointsFor(b, "blood", 2))]);
  expect(answers.map(({ status }) => status)).toEqual([200, 200]);
  expect(await decide(view, pointsFor(a, "blood", 9))).toMatchObject({
    status: 409,
    error: expect.stringMatching(/another tab/),
  });
  expect(scoresIn(await call("class"))).toEqual(["91 graded", "92 graded"]);
  expect(scoresIn((await decide(await call("class"), pointsFor(a, "blood", 9))).view)[0]).toBe("99 graded");
});

test("two servers on one folder lose nothing", async () => {
  const one = await reviewed();
  const other = await open(one.at("out"));
  const [a, b] = one.view.students;
  await Promise.all([
    one.decide(one.view, pointsFor(a, "blood", 1)),
    other.decide(other.view, pointsFor(b, "blood", 2)),
  ]);
  for (const { call } of [one, other]) expect(scoresIn(await call("class"))).toEqual(["91 graded", "92 graded"]);
});

test("a decision during a grading, or about files or an assignment that it replaced, is refused", async () => {
  const { view, decide, call, grade, at } = await reviewed();
  const [a, b] = view.students;
  const during = await withFolderLock(at("out"), () => decide(view, pointsFor(a, "blood", 1)));
  expect([during.status, during.error]).toEqual([409, expect.stringMatching(/^Another run .* this was not saved/)]);
  await decide(view, pointsFor(b, "blood", 2));
  writeFileSync(at("class/a/Game.java"), "blood:review again");
  await withFolderLock(at("out"), () => grade());
  expect((await decide(view, pointsFor(a, "blood", 1))).error).toMatch(/a has other files now/);
  expect(scoresIn(await call("class"))).toEqual(["100 needs-review", "92 graded"]);
  writeFileSync(at("a.yaml"), "game: vampire-hunt\ntitle: Lab 3\npoints: { blood: 20 }\n");
  await withFolderLock(at("out"), () => grade());
  expect((await decide(view, pointsFor(b, "ending", 1))).error).toMatch(/changed assignment/);
});

test("overrides.csv counts while the app is open, and a wrong row is reported and loses nothing", async () => {
  const { view, decide, call, at, read, rows, close } = await reviewed();
  const [a, b] = view.students;
  const type = (row: string) => writeFileSync(at("out/overrides.csv"), `student,check,points,reason\n${row}\n`);
  type("a,blood,4,Typed");
  expect(scoresIn(await call("class"))[0]).toBe("94 graded");
  expect((await decide(view, pointsFor(a, "blood", 1))).error).toMatch(/overrides\.csv, line 2 already gives a 4/);

  type("a,blod,4,Typed");
  expect((await call("class")).trouble).toMatch(/overrides\.csv, line 2: .*blod/);
  expect((await decide(view, pointsFor(b, "blood", 2))).status).toBe(400);
  type("a,adjust,-1,Typed");
  expect(await call("class")).not.toHaveProperty("trouble");
  await decide(view, pointsFor(b, "blood", 2));
  await close();
  expect(rows("out/grades.csv").map(({ score, status }) => `${score} ${status}`)).toEqual([
    "99 needs-review",
    "92 graded",
  ]);
  expect(read("out/overrides.csv")).toContain("a,adjust,-1,Typed");
});

test("a results folder from the first release opens, and a decision in it can be undone after a restart", async () => {
  const out = scratch();
  cpSync(path.join(root, "test/fixtures/format-1/results.json"), path.join(out, "results.json"));
  const first = await open(out);
  const student = first.view.students.find(({ status }) => status === "graded");
  expect((await first.call("student", { id: student.id })).submission.score).toBe(student.score);
  expect(existsSync(path.join(out, "decisions.json"))).toBe(false);
  const { ids } = await first.decide(first.view, pointsFor(student, "adjust", -1));
  await first.close();
  const scoreOnDisk = () =>
    JSON.parse(readFileSync(path.join(out, "results.json"), "utf8")).submissions.find(({ id }) => id === student.id)
      .score;
  expect(scoreOnDisk()).toBe(student.score - 1);

  const second = await open(out);
  await second.call("undo", { ids });
  await second.close();
  expect(scoreOnDisk()).toBe(student.score);
});

test("a folder without results is refused at the start", async () => {
  await expect(serveReview({ out: scratch() }, 0)).rejects.toThrow(/There is no .*results\.json/);
});
