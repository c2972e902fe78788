import { existsSync, readFileSync, symlinkSync } from "node:fs";
import path from "node:path";
import { parse } from "csv-parse/sync";
import { execa } from "execa";
import { expect, test } from "vitest";
import { testWith } from "../support/tools.js";
import { root, scratch } from "../support/workspace.js";

/** Runs elsewhere, so as to leave the checkout's own demo-output alone. */
async function runDemo(env = {}) {
  const cwd = scratch();
  for (const part of ["dist", "examples", "transcripts"]) symlinkSync(path.join(root, part), path.join(cwd, part));
  const script = path.join(root, "scripts/demo.js");
  const { exitCode, stdout, stderr } = await execa(process.execPath, [script], { cwd, env, reject: false });
  expect(exitCode, stderr).toBe(0);
  const commands = [...stdout.matchAll(/^\$ playgrade (\w+)/gm)].map(([, command]) => command);
  return { stdout, commands, output: path.join(cwd, "demo-output") };
}

testWith("javac", "python3")(
  "the demo opens with three commands from a solution to a gradebook file",
  async () => {
    const { stdout, commands, output } = await runDemo();
    expect(commands).toEqual(["init", "grade", "export", "grade", "check", "simulate"]);
    expect(stdout).toContain("7 students: 6 graded, 0 to review, 1 missing");

    const rows = parse(readFileSync(path.join(output, "guess/d2l-import.csv")), { from: 2 });
    const percent = Object.fromEntries(rows.map(([, username, outOf20]) => [username.slice(1), 5 * Number(outOf20)]));
    expect(percent).toMatchObject({ sone: 100, sthree: 100, sseven: 0 });
    expect(percent.stwo, "right, in its own words").toBeGreaterThanOrEqual(80);
    for (const withOneBug of [percent.sfour, percent.sfive]) {
      expect(withOneBug).toBeGreaterThanOrEqual(45);
      expect(withOneBug).toBeLessThanOrEqual(98);
    }
    expect(percent.ssix, "a stub").toBeLessThanOrEqual(40);

    expect(stdout).toContain("FAIL ending");
    expect(existsSync(path.join(output, "simulation/summary.csv"))).toBe(true);
  },
  600_000,
);

test("with no JDK, the demo says what it leaves out and shows the rest", async () => {
  const { stdout, commands } = await runDemo({ PATH: scratch() });
  expect(stdout).toContain("its class needs a JDK and Python");
  expect(commands).toEqual(["check", "simulate"]);
});

test("the demo's download holds the sample class as it is now", async () => {
  const folder = path.join(root, "examples/lms/guess-the-number");
  const fresh = path.join(scratch(), "download.zip");
  await execa(process.execPath, [path.join(folder, "make-download.js"), fresh]);
  const isCurrent = readFileSync(fresh).equals(readFileSync(path.join(folder, "download.zip")));
  expect(isCurrent, "run examples/lms/guess-the-number/make-download.js").toBe(true);
});
