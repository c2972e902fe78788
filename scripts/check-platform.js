// Uses the built commands as a teacher would, on Linux, macOS or Windows. It needs a JDK and Python.
import assert from "node:assert/strict";
import fs from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { execa } from "execa";

const root = fileURLToPath(new URL("..", import.meta.url));
const example = (name) => path.join(root, "examples", name);
const isWindows = process.platform === "win32";
const PYTHON = example("languages/python/vampire.py");
const JAVA = example("class/vampire-hunt/correct");
const GUESS = example("homework/guess-the-number/assignment.yaml");

const cwd = fs.mkdtempSync(path.join(tmpdir(), "playgrade's test "));
const temporary = path.join(cwd, "temporary files");
fs.mkdirSync(temporary);
const save = (name, text) => fs.writeFileSync(path.join(cwd, name), text.replaceAll("\n", "\r\n"));
save("hw.yaml", "game: vampire-hunt\nlimits: { replySeconds: 1 }\n");
save("crash.py", 'import random\ninput("Vampire Hunt. Cheat mode? ") if random.randint(1, 0) else 0\n');
save("hang.py", 'print("Vampire Hunt: find the victim")\nwhile True: pass\n');
save("Hang.java", "class Hang { public static void main(String[] args) { while (args != null); } }\n");

try {
  await expectOutput(["doctor"], /^JDK +ok .*^Python +ok /ms);
  await expectOutput(["check", "vampire-hunt", JAVA], /: 100 \/ 100\n/);
  await expectOutput(["check", "vampire-hunt", PYTHON], /: (\d+) \/ \1\n/);
  await expectOutput(["check", GUESS, example("class/guess-the-number/in-python")], /: 100 \/ 100\n/);
  await expectOutput(["check", "hw.yaml", "crash.py"], /it raised ValueError at crash\.py:2\b/, 1);
  for (const file of ["hang.py", "Hang.java"]) await expectOutput(["check", "hw.yaml", file], /the program hung/, 1);
  await expectOutput(["verify"], /\n(\d+) of \1 scenarios match/);
  for (const program of [JAVA, PYTHON]) {
    await expectOutput(["verify", "--game", "vampire-hunt", "--submission", program], /Score: (\d+)\/\1\b/);
  }
  const guesses = Array.from({ length: 100 }, (_, at) => `${at + 1}\r\n`).join("");
  await expectOutput(["play", GUESS, "--seed", "1"], /too low/i, 0, guesses);
  await expectOutput(["simulate", "vampire-hunt", "--games", "1000"], /optimal/);
  await expectOutput(["simulate", GUESS, "--games", "50", "--out", "guessing"], /%/);
  fs.cpSync(JAVA, path.join(cwd, "class/s1"), { recursive: true });
  if (isWindows) {
    await expectOutput(["grade", "vampire-hunt", "class"], /needs WSL 2 or a container/, 3);
  } else {
    fs.cpSync(example("languages/cpp"), path.join(cwd, "class/s2"), { recursive: true });
    fs.cpSync(example("languages/python"), path.join(cwd, "class/s3"), { recursive: true });
    await expectOutput(["grade", "vampire-hunt", "class"], /./);
    const { sandboxed, submissions } = JSON.parse(fs.readFileSync(path.join(cwd, "playgrade-results/results.json")));
    const full = submissions.filter(({ status, score, maxScore }) => status === "graded" && score === maxScore);
    assert.deepEqual([sandboxed, full.length], [true, 3]);
  }
  // Windows cannot remove a folder that a process still works in, so this finds those too.
  const left = fs.readdirSync(temporary).filter((name) => name.startsWith("playgrade-"));
  assert.deepEqual(left, []);
} finally {
  fs.rmSync(cwd, { recursive: true, force: true });
}

async function expectOutput(args, pattern, exitCode = 0, input = "") {
  const env = { TMPDIR: temporary, TEMP: temporary };
  const options = { cwd, env, input, all: true, reject: false };
  const result = await execa(process.execPath, [path.join(root, "dist/cli/main.js"), ...args], options);
  const holds = result.exitCode === exitCode && pattern.test(result.all);
  console.log(`${holds ? "ok    " : "FAILED"} playgrade ${args.join(" ")}`);
  if (holds) return;
  console.log(`Expected status ${exitCode} and ${pattern}, and got status ${result.exitCode}:\n${result.all}`);
  process.exitCode = 1;
}
