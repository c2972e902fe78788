import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { check, simulate, verify } from "../../dist/index.js";
import { playgrade, root, scratch } from "../support/workspace.js";

function folderOf(files) {
  const cwd = scratch(files);
  const at = (name) => path.join(cwd, name);
  const warnings = [];
  return {
    cwd,
    at,
    read: (name) => readFileSync(at(name), "utf8"),
    warnings,
    onWarning: (text) => warnings.push(text),
  };
}

test("a report never replaces, or is added to, what it is about", async () => {
  const { at, read } = folderOf({
    "s/game.py": "print(1)",
    "a.yaml": "game: vampire-hunt\n",
    "one.yaml": "game: vampire-hunt\ninput: ['0']\n",
  });
  for (const options of [
    { junit: at("s/game.py") },
    { junit: at("a.yaml") },
    { summary: at("s/game.py") },
    { summary: at("a.yaml") },
  ]) {
    await expect(check(at("a.yaml"), at("s"), options)).rejects.toThrow("would change the input");
  }
  await expect(verify([at("one.yaml")], { junit: at("one.yaml") })).rejects.toThrow("would change the input");
  expect([read("s/game.py"), read("a.yaml")]).toEqual(["print(1)", "game: vampire-hunt\n"]);
});

test("--junit keeps a copy of another's file, and none of its own report", async () => {
  const { cwd, at, read, warnings, onWarning } = folderOf({ "notes.xml": "<mine/>", "empty.xml": "" });
  const options = { junit: [at("notes.xml"), at("empty.xml")], onWarning };
  for (const _ of [1, 2]) await verify(path.join(root, "scenarios/vampire-hunt/deduced.yaml"), options);
  expect(readdirSync(cwd)).toEqual(["empty.xml", "notes.xml", "notes.xml.old"]);
  expect([read("notes.xml.old"), read("notes.xml")]).toEqual(["<mine/>", read("empty.xml")]);
  expect(warnings).toEqual([expect.stringContaining("notes.xml.old")]);
});

test("simulate keeps a copy of each file that is not from an earlier report", async () => {
  const mine = {
    "index.html": "<h1>Course</h1>",
    "summary.csv": "week\n",
    "games.csv": "chess\n",
    "lengths.svg": "<svg/>",
  };
  const { cwd, read, warnings, onWarning } = folderOf({ ...mine, "index.html.old": "older" });
  const options = { games: 20, jobs: 1, strategy: "consistent", perGame: true, out: cwd, onWarning };
  for (const _ of [1, 2]) await simulate("vampire-hunt", options);
  expect(["index.html.old-2", "summary.csv.old", "games.csv.old", "lengths.svg.old"].map(read)).toEqual(
    Object.values(mine),
  );
  expect([read("index.html.old"), warnings.length]).toEqual(["older", 4]);
});

test("package keeps a copy of another's file", async () => {
  const { cwd, read } = folderOf({ "notes.txt": "mine" });
  await playgrade(["package", "student", "vampire-hunt", "--out", "notes.txt"], { cwd });
  expect(read("notes.txt.old")).toBe("mine");
});

test.each([
  ["grade vampire-hunt class --no-out", "There is no --no-out"],
  ["simulate --rule bloodMax=9 --no-rule", "There is no --no-rule"],
  ["simulate --no-aim-error", "There is no --no-aim-error"],
  ["merge a --out.x b", "without a dot"],
  ["check vampire-hunt --transcript a.txt --transcript b.txt", "given both a.txt and b.txt"],
  ["regrade --no-json", 'Run "playgrade grade" once first'],
])("%s is a usage error", async (line, message) => {
  const cwd = scratch();
  expect(await playgrade(line.split(" "), { cwd })).toMatchObject({
    exitCode: 2,
    stderr: expect.stringContaining(message),
  });
  expect(readdirSync(cwd)).toEqual([]);
});
