import { mkdirSync, readdirSync, renameSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { expect, test } from "vitest";
import { mergeShards } from "../../../src/classroom/run/merge-shards.js";
import { classroom } from "../classes.js";

const d2l = (input, id, name, day = 1) => `${input}/${id}-9 - ${name} - Oct ${day}, 2027 900 AM/Game.java`;
const FILES = {
  "first/s1/Game.java": "blood:fail",
  "first/s2/Game.java": "distance:fail blood:fail",
  "late/s2/Game.java": "",
  "late/s3/Game.java": "",
  "r.csv": "id\ns1\ns2\ns3\n",
};

test("a second download adds to the class, even once the first is deleted, and plays only what is new", async () => {
  const { grade, at } = classroom(FILES);
  await grade({ inputs: ["first"], roster: "r.csv" });
  rmSync(at("first"), { recursive: true });
  const { scores, regraded, warnings } = await grade({ inputs: ["late"], roster: "r.csv" });
  expect([scores, regraded]).toEqual([{ s1: "90 graded", s2: "100 graded", s3: "100 graded" }, ["s2"]]);
  expect(warnings).toEqual([
    expect.stringMatching(/1 submission from .*first: s1\./),
    expect.stringMatching(/s2 is now graded from .*late, in place of .*first\./),
  ]);
  writeFileSync(at("a.yaml"), "game: vampire-hunt\ntitle: Lab 3\nwording: strict\n");
  expect((await grade({ inputs: ["late"] })).regraded).toContain("s1");
});

test("the download that is named counts, and work that leaves it gives way to the other's", async () => {
  const { grade, at } = classroom(FILES);
  for (const input of ["late", "first"]) await grade({ inputs: [input] });
  expect((await grade({ inputs: ["first"] })).scores).toEqual({ s1: "90 graded", s2: "80 graded", s3: "100 graded" });
  rmSync(at("first/s2"), { recursive: true });
  expect((await grade({ inputs: ["first"] })).scores.s2).toBe("100 graded");
});

test("the same path replaces what it held, however it is reached, and who dropped out is named", async () => {
  const { grade, at } = classroom({ ...FILES, "out/overrides.csv": "student,check,points,reason\ns2,total,50,\n" });
  await grade({ inputs: ["first"] });
  rmSync(at("first/s2"), { recursive: true });
  mkdirSync(at("moved"));
  for (const name of ["first", "out"]) renameSync(at(name), at(`moved/${name}`));
  symlinkSync(at("moved/first"), at("link"));
  const { scores, warnings } = await grade({ inputs: ["link"], out: "moved/out" });
  expect(scores).toEqual({ s1: "90 graded" });
  expect(warnings).toEqual([
    "The work of s2 is no longer in the results, because it is gone from the download.",
    expect.stringMatching(/line 2 is not used: the work of s2/),
  ]);
  expect((await grade({ inputs: ["link"], out: "moved/out" })).scores).toEqual(scores);
});

test("earlier work keeps its time, attempts, refusal and strays, and a mended folder stands in for it", async () => {
  const { grade } = classroom({
    "a.yaml": "game: vampire-hunt\ndue: 2027-10-01 11:00\ntimeZone: UTC\nlatePenalty: { percentPerDay: 15 }\n",
    [d2l("first", 11, "Student One")]: "",
    [d2l("first", 11, "Student One", 2)]: "blood:fail",
    [d2l("first", 12, "Student Two").replace("Game.java", "a.zip")]: "damaged",
    "first/Stray.java": "",
    [d2l("late", 13, "Student Three")]: "",
    "mended/11/Game.java": "",
  });
  const first = await grade({ inputs: ["first"] });
  const { results } = await grade({ inputs: ["late"] });
  expect(results.submissions.slice(0, 2)).toEqual(first.results.submissions);
  expect(results.unassigned).toEqual(["Stray.java"]);
  expect((await grade({ inputs: ["mended"] })).student[11]).toMatchObject({ name: "Student One", score: 85 });
});

test("earlier work whose copies are damaged goes to a person", async () => {
  const { grade, at } = classroom(FILES);
  await grade({ inputs: ["first"] });
  for (const name of readdirSync(at("out/.records/files"))) writeFileSync(at(`out/.records/files/${name}`), "x");
  expect((await grade({ inputs: ["late"] })).scores.s1).toBe("90 graded");
  for (const name of readdirSync(at("out/.records/files"))) writeFileSync(at(`out/.records/files/${name}`), "x");
  rmSync(at("out/submissions"), { recursive: true });
  expect((await grade({ inputs: ["late"] })).student.s1).toMatchObject({
    status: "needs-review",
    problem: expect.stringContaining("damaged"),
  });
});

test("shards of a second download do not wipe the first one's grades from the merged folder", async () => {
  const { grade, at } = classroom(FILES);
  await grade({ inputs: ["first"] });
  const merge = () => mergeShards([at("p1")], at("out"), undefined, () => {});
  await grade({ inputs: ["late"], out: "p1", shard: { index: 1, count: 1 } });
  await expect(merge()).rejects.toThrow(/first that these shards lack: s1\./);
  expect((await grade({ inputs: ["late"] })).scores.s1).toBe("90 graded");
});
