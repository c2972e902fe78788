import { readFileSync } from "node:fs";
import path from "node:path";
import { expect } from "vitest";
import { SeededDice, STREAM } from "../../src/engine/dice.js";
import { parseTypedLine, randomLine } from "../../src/solution/inputs.js";
import { testWith } from "../support/tools.js";
import { CALL_IN_JAVA, CALL_IN_PYTHON, course, DOUBLE } from "./homework.js";

testWith(
  "g++",
  "python3",
  "javac",
)("a game played with a solution is recorded, and put to other languages", async () => {
  const { cwd, run } = course({
    "call.py": CALL_IN_PYTHON,
    "Call.java": CALL_IN_JAVA,
    "off.py": CALL_IN_PYTHON.replace("1, 6", "0, 5"),
  });
  const played = await run("play hw.yaml --seed 4 --record runs/one.yaml", { input: "high\n" });
  expect(played.stdout).toMatch(/^High or low\nYour call: high\nThe die shows \d\.\nYou (win|lose)\.\n$/);
  expect(readFileSync(path.join(cwd, "runs/one.yaml"), "utf8")).toContain("game: ../hw.yaml\nseed: 4\n");
  const [again, own, python, java, off, command] = await Promise.all([
    run("run runs/one.yaml"),
    run("verify runs"),
    run("verify runs --submission call.py"),
    run("verify runs --submission Call.java"),
    run("verify runs --submission off.py"),
    run(`verify runs --command python3\tcall.py --json`, { env: { PYTHONUNBUFFERED: "1" } }),
  ]);
  expect(again.stdout).toBe(played.stdout);
  expect([own, python, java, off].map(({ exitCode }) => exitCode)).toEqual([0, 0, 0, 1]);
  expect(off.stdout).toContain("First difference: line 3, column 15");
  expect(JSON.parse(command.stdout).submissions[0].checks[0].status).not.toBe("fail");
});

testWith("g++")("the random strategy types the lines of its seed and index, and --update writes them", async () => {
  const { cwd, run } = course({
    "hw.yaml": 'solution: double.c\ninputs: { number: ["{1..9999}"] }\n',
    "double.c": DOUBLE,
    "runs/any.yaml": "assignment: ../hw.yaml\nstrategy: random\nseed: 5\n",
  });
  const gameOf = (index) => {
    const prompt = { key: "", lines: [parseTypedLine("{1..9999}")] };
    const number = randomLine(prompt, new SeededDice(5, index, STREAM.strategy));
    return `Number: ${number}\nTwice that is ${2 * number}.\n`;
  };
  const [third] = await Promise.all([
    run("run hw.yaml --strategy random --seed 5 --index 3"),
    run("verify runs --update"),
  ]);
  expect(third.stdout).toBe(gameOf(3));
  expect(readFileSync(path.join(cwd, "runs/any.txt"), "utf8")).toBe(gameOf(0));
});

testWith("g++")("mistakes with a solution name their place and their mend", async () => {
  const { run } = course({
    "hw.yaml": 'solution: double.c\ninputs: { number: ["{1..9}"] }\n',
    "double.c": DOUBLE,
    "word.txt": "\nseven\n",
    "drawn.yaml": "game: hw.yaml\ndraws: { die: [1] }\ninput: 1\n",
    "short.yaml": "game: hw.yaml\ninput: []\n",
  });
  const cases = {
    "run hw.yaml": /has no moves to play\. Add --input FILE or --strategy random/,
    "run hw.yaml --input word.txt": /word\.txt: The solution double\.c stopped with the input "seven"/,
    "run drawn.yaml": /drawn\.yaml, line 2: "draws" is for a game/,
    "verify short.yaml": /short\.yaml, line 2: The input ran out at "Number:"/,
  };
  await Promise.all(
    Object.entries(cases).map(async ([line, message]) => {
      const { stderr, exitCode } = await run(line);
      expect([exitCode, stderr]).toEqual([2, expect.stringMatching(message)]);
    }),
  );
});
