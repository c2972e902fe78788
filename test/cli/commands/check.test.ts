import { readFileSync } from "node:fs";
import path from "node:path";
import { execa } from "execa";
import { expect, test } from "vitest";
import { checkOf } from "../../support/engine-program.js";
import { testWith } from "../../support/tools.js";
import { bin, playgrade, root, scratch } from "../../support/workspace.js";

const example = (name) => readFileSync(path.join(root, "examples/class/vampire-hunt", name, "Vampire.java"), "utf8");

testWith("javac")("feedback marks the faulty line, and its replay command works when pasted", async () => {
  const folder = scratch({ "it's $HOME/Vampire.java": example("alive-at-zero") });
  const { stdout, exitCode } = await playgrade(["check", "vampire-hunt", "it's $HOME", "--seed", "7"], { cwd: folder });
  expect(exitCode).toBe(1);
  expect(stdout).toMatch(/^it's \$HOME: 90 \/ 100\n/);
  expect(stdout).toMatch(/Blood points were down to 0, but the game went on\.[^>]*>>\| You have 0 blood points\./);
  const command = /To see it again: playgrade (.*)/.exec(stdout)[1];
  const replay = await execa("sh", ["-c", `"$0" "$1" ${command}`, process.execPath, bin], { cwd: folder });
  const evidence = stdout.split("\n").filter((line) => /^ {2}(?: {2}|>>)\|/.test(line));
  expect(replay.stdout.split("\n").slice(0, evidence.length - 2)).toEqual(
    evidence.slice(0, -2).map((line) => line.slice(2)),
  );
  expect(replay.stdout).toMatch(/>>\| You have 0 blood points\.\n {4}\^ ending: /);
});

testWith("javac")("one mistake is charged once", async () => {
  const { stdout } = await playgrade([
    "check",
    "vampire-hunt",
    "examples/class/vampire-hunt/rounds-its-dice",
    "--json",
  ]);
  const results = JSON.parse(stdout);
  expect(results).toMatchObject({ formatVersion: 1, game: "vampire-hunt", seed: 1, submissions: [{ score: 90 }] });
  expect(checkOf(results.submissions[0], "my-rand")).toMatchObject({ status: "fail", score: 0 });
  expect(checkOf(results.submissions[0], "blood-odds")).toMatchObject({
    status: "fail",
    score: 5,
    causedBy: "my-rand",
  });
});

testWith("javac")("a program that does not compile skips play, and its source is still read", async () => {
  const folder = scratch({ "Vampire.java": example("correct").replace("blood -= arrow;", "blood -= arow;") });
  const [grade] = JSON.parse((await playgrade(["check", "vampire-hunt", folder, "--json"])).stdout).submissions;
  expect(checkOf(grade, "compiles").details.join("\n")).toMatch(/Vampire.java:\d+.*cannot find symbol/);
  expect(checkOf(grade, "distance")).toMatchObject({ status: "skipped", score: 0, blockedBy: "compiles" });
  expect(checkOf(grade, "method-headers").status).toBe("pass");
});

test("a student's text stays text in feedback and JUnit", async () => {
  const run = readFileSync(path.join(root, "transcripts/vampire-hunt/sample-1.txt"), "utf8");
  const folder = scratch({ "run.txt": run.replace("Welcome to the", "Welcome \x1b[2J\x08<b>&to the") });
  const { stdout } = await playgrade(["check", "vampire-hunt", "--transcript", "run.txt", "--junit", "out.xml"], {
    cwd: folder,
  });
  expect(stdout).toContain("+ Welcome \\x08<b>&to the vampire hunt game!");
  expect(readFileSync(path.join(folder, "out.xml"), "utf8")).toContain("+ Welcome \\x08&lt;b&gt;&amp;to the");
});

test.each([
  [["check", "vampire-hunt"], /Name one program/],
  [["check", "vampire-hunt", "gone"], /gone.*no such file/],
  [["check", "vampire-hunt", ".", "--transcript", "x"], /one or the other/],
  [["replay", "vampire-hunt", "."], /index/],
])("%j exits 2 with a plain message", async (args, message) => {
  const { exitCode, stderr } = await playgrade(args);
  expect([exitCode, stderr.split("\n").length]).toEqual([2, 2]);
  expect(stderr).toMatch(message);
});

test("a single file of another kind is pointed to --command and --transcript", async () => {
  const { stdout } = await playgrade(["check", "vampire-hunt", "game.pl"], { cwd: scratch({ "game.pl": "print 1;" }) });
  expect(stdout).toMatch(/--command.*--transcript/s);
});
