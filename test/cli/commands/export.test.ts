import { readFileSync } from "node:fs";
import path from "node:path";
import iconv from "iconv-lite";
import { expect, test } from "vitest";
import { readResults } from "../../../src/classroom/run/results-file.js";
import { classReport } from "../../../src/reports/class/class-report.js";
import { playgrade, root, scratch } from "../../support/workspace.js";

const VERSION_1 = readFileSync(path.join(root, "test/fixtures/format-1/results.json"), "utf8");
const BOOK = 'Student,ID,SIS User ID,Section,Project 3 (9)\n"Three, Student",7,0043,A,\n';

test("version 1 results still export and report, also as PowerShell saves them", async () => {
  const cwd = scratch({ "r/results.json": iconv.encode(VERSION_1, "utf-16le", { addBOM: true }), "book.csv": BOOK });
  const { stdout } = await playgrade(["export", "r", "--to", "canvas", "--gradebook", "book.csv", "--points", "10"], {
    cwd,
  });
  expect(stdout).toMatch(/out of 10 points, and has 1 grade .*Student One \(301\) is not in the gradebook/s);
  expect(readFileSync(path.join(cwd, "r/canvas-import.csv"), "utf8")).toBe(BOOK.replace("A,", "A,8.9"));
  expect(classReport(readResults(path.join(cwd, "r")), cwd)).toContain("You had an extension.");
});

test.each([
  [VERSION_1.replace('"formatVersion": 1', '"formatVersion": 2'), /format version 2.*Upgrade/],
  [VERSION_1.slice(0, 500), /not valid JSON/],
  ["null", /is not as "playgrade grade" writes it/],
  [VERSION_1.replace('"slug": "301"', '"slug": "../301"'), /submissions\.1\.slug/],
])("damaged or newer results %# are refused", (text, message) => {
  expect(() => readResults(scratch({ "results.json": text }))).toThrow(message);
});

test("the gradebook itself is never written over", async () => {
  const cwd = scratch({ "results.json": VERSION_1, "canvas-import.csv": BOOK });
  const run = await playgrade(["export", ".", "--to", "canvas", "--gradebook", "canvas-import.csv"], { cwd });
  expect(run).toMatchObject({ exitCode: 2, stderr: expect.stringContaining("would change the input") });
});

test.each([
  ["5", true],
  ["8.90", false],
  ["", false],
])("a cell that held %j is counted as replaced: %s", async (held, isReplaced) => {
  const cwd = scratch({ "results.json": VERSION_1, "book.csv": BOOK.replace("A,", `A,${held}`) });
  const args = ["export", ".", "--to", "canvas", "--gradebook", "book.csv", "--points", "10"];
  expect((await playgrade(args, { cwd })).stdout.includes("replace 1 different grade in")).toBe(isReplaced);
});

test("export says what it will do before it writes", async () => {
  const cwd = scratch({ "results.json": VERSION_1, "book.csv": BOOK.replace("A,", "A,95") });
  const { stdout } = await playgrade(["export", ".", "--to", "canvas", "--gradebook", "book.csv"], { cwd });
  expect(stdout).toMatch(
    /^This fills 0 empty cells, changes 1 grade, and skips 0 students\..*Student Three \(303\): 95 → 89\n\nWrote /s,
  );
});

test("the results folder and the LMS need not be named", async () => {
  const cwd = scratch({ "playgrade-results/results.json": VERSION_1, "book.csv": BOOK, "plain.csv": "id,name\n1,A\n" });
  await playgrade(["export", "--gradebook", "book.csv", "--points", "10"], { cwd });
  expect(readFileSync(path.join(cwd, "playgrade-results/canvas-import.csv"), "utf8")).toBe(BOOK.replace("A,", "A,8.9"));
  expect(await playgrade(["export", "--gradebook", "plain.csv"], { cwd })).toMatchObject({
    exitCode: 2,
    stderr: expect.stringMatching(/plain.csv is not a gradebook from .* --to/),
  });
});
