import { readdirSync, renameSync, writeFileSync } from "node:fs";
import { expect, test } from "vitest";
import { loadAssignment } from "../../../src/assignment/assignment.js";
import { identityOf, isSameAssignment } from "../../../src/classroom/folder/assignment-identity.js";
import { classroom } from "../classes.js";

const DECISION = "student,check,points,reason\ns1,total,61,Explained nothing\n";

test("another assignment takes neither decisions nor students, and the first gets its own back", async () => {
  const { grade, at, read } = classroom({
    "class/s1/Game.java": "",
    "class/s2/Game.java": "",
    "next/s1/Game.java": "",
    "out/overrides.csv": DECISION,
    "out/notes.txt": "",
  });
  await grade();
  const first = read("a.yaml");
  writeFileSync(at("a.yaml"), "game: fantasy-battle\n");
  const second = await grade({ inputs: ["next"] });
  expect(second.scores).toEqual({ s1: "100 graded" });
  expect(second.warnings).toEqual([expect.stringMatching(/another assignment, "Lab 3".*earlier\/Lab-3/)]);
  expect(JSON.parse(read("out/earlier/Lab-3/results.json")).submissions[0].score).toBe(61);
  expect(readdirSync(at("out"))).toContain("notes.txt");
  writeFileSync(at("a.yaml"), first);
  expect(await grade()).toMatchObject({ scores: { s1: "61 graded", s2: "100 graded" }, regraded: [] });
  expect(readdirSync(at("out/earlier"))).toEqual(["Fantasy-Battle"]);
});

test("one id in two LMSs is two students", async () => {
  const { grade } = classroom({
    "canvas/one_301_5_Game.java": "",
    "moodle/Student Two_301_assignsubmission_file/Game.java": "",
    "out/overrides.csv": DECISION.replace("s1", "301"),
  });
  expect((await grade({ inputs: ["canvas"] })).scores).toEqual({ 301: "61 graded" });
  expect((await grade({ inputs: ["moodle"] })).scores).toEqual({ 301: "100 graded" });
});

const LAB = "game: vampire-hunt\ntitle: Lab 3\n";
const OTHER = "game: vampire-hunt\ntitle: Lab 4\nrules: { bloodMax: 12 }\n";

test.each([
  ["an edit of its title and rules", LAB, "edit", OTHER, true],
  ["another file, title and rules", LAB, "add", OTHER, false],
  ["another file and title", LAB, "add", LAB.replace("3", "4"), false],
  ["a copy", LAB, "add", LAB, true],
  ["a new name and new rules", LAB, "rename", `${LAB}rules: { bloodMax: 12 }\n`, true],
  ["a new name, title and rules", LAB, "rename", OTHER, false],
  ["a file for what was a game's name", undefined, "add", `${LAB}points: { blood: 3 }\n`, true],
  ["another solution in a file of the same name", "solution: ../one.py\n", "rename", "solution: ../two.py\n", false],
])("%s", async (_, before, change, after, isSame) => {
  const { at } = classroom({ "one/hw.yaml": before ?? "", "two/.keep": "", "one.py": "1", "two.py": "2" });
  const identity = async (source) => identityOf(at("out"), await loadAssignment({ source }), undefined);
  const earlier = await identity(before === undefined ? "vampire-hunt" : at("one/hw.yaml"));
  const file = at(change === "edit" ? "one/hw.yaml" : "two/hw.yaml");
  if (change === "rename") renameSync(at("one/hw.yaml"), file);
  writeFileSync(file, after);
  expect(isSameAssignment(at("out"), earlier, await identity(file))).toBe(isSame);
});
