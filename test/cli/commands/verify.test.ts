import { existsSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { testWith } from "../../support/tools.js";
import { playgrade, root, scratch } from "../../support/workspace.js";

const EXIT = "game: target-practice\ninput: exit\n";
const SAMPLE = path.join(root, "scenarios/vampire-hunt/sample-1.yaml");
const hunt = readFileSync(path.join(root, "examples/class/vampire-hunt/correct/Vampire.java"), "utf8");

test("with no scenarios folder it takes the shipped ones, and will not update them", async () => {
  const cwd = scratch();
  expect(await playgrade(["verify"], { cwd })).toMatchObject({
    exitCode: 0,
    stdout: expect.stringContaining("sample-2"),
  });
  expect((await playgrade(["verify", "--update"], { cwd })).exitCode).toBe(2);
});

test("--update writes a transcript, and a change to it then fails in every format", async () => {
  const cwd = scratch({ "scenarios/a/exit.yaml": EXIT });
  const file = path.join(cwd, "transcripts/a/exit.txt");
  expect(await playgrade(["verify"], { cwd })).toMatchObject({
    exitCode: 1,
    stdout: expect.stringContaining("--update"),
  });
  expect((await playgrade(["verify", "--update"], { cwd })).exitCode).toBe(0);
  writeFileSync(file, readFileSync(file, "utf8").replace("fire", "<b>"));
  const { exitCode, stdout } = await playgrade(["verify", "--json", "--junit", "out.xml"], { cwd });
  expect(exitCode).toBe(1);
  expect(JSON.parse(stdout).submissions).toMatchObject([
    { score: 0, maxScore: 1, checks: [{ id: "a/exit", status: "fail", difference: { line: 2, column: 15 } }] },
  ]);
  expect(readFileSync(path.join(cwd, "out.xml"), "utf8")).toMatch(/failures="1".*- Command \(add, &lt;b&gt;/s);
});

test.each([
  ["good.yaml node_modules/course/a.yaml --update", "installed package"],
  ["good.yaml short.yaml --update", "short.yaml, line 2: The input ran out"],
  ["good.yaml --update --command true", "never a program's"],
  ["good.yaml short.yaml --command true", "Add --game"],
  ["good.yaml --game target-practise", 'Did you mean "target-practice"?'],
])("verify %s is refused, and writes nothing", async (args, message) => {
  const short = "game: vampire-hunt\ninput: 0\n";
  const cwd = scratch({ "good.yaml": EXIT, "node_modules/course/a.yaml": EXIT, "short.yaml": short });
  const { exitCode, stderr } = await playgrade(["verify", ...args.split(" ")], { cwd });
  expect([exitCode, stderr]).toEqual([2, expect.stringContaining(message)]);
  expect(existsSync(path.join(cwd, "good.txt"))).toBe(false);
});

for (const game of ["vampire-hunt", "target-practice", "fantasy-battle"]) {
  testWith("javac")(`a correct ${game} passes every scenario for students`, async () => {
    const args = ["verify", "--game", game, "--submission", `examples/class/${game}/correct`];
    const { exitCode, stdout } = await playgrade(args);
    expect([exitCode, stdout]).toEqual([0, expect.stringMatching(/Score: (\d+)\/\1 \(100%\)\nLeft out/)]);
    expect(stdout).not.toContain("skip");
  });
}

testWith("javac")("a wrong distance fails with a diff that shows where, and points to check", async () => {
  const cwd = scratch({ "Vampire.java": hunt.replace("dx * dx + dy * dy", "dx + dy * dy * 2") });
  const { exitCode, stdout } = await playgrade(["verify", SAMPLE, "--submission", "Vampire.java"], { cwd });
  expect(exitCode).toBe(1);
  expect(stdout).toMatch(/line 6, column 9 of .*sample-1.txt\n +Input before it: "0", "0 2"\n/);
  expect(stdout).toMatch(/- You are 4\.00 units.*\n +\+ You are 5\.66 units.*\n {16}\^\n/);
  expect(stdout).toMatch(/verify is exact.*\n.*playgrade check vampire-hunt Vampire.java\n/);
});

testWith("javac")("a program that does not compile scores nothing, and is told why", async () => {
  const cwd = scratch({ "Vampire.java": hunt.replace("dy * dy);", "dy * dy)") });
  const { exitCode, stdout } = await playgrade(["verify", SAMPLE, "--submission", "."], { cwd });
  expect([exitCode, stdout]).toEqual([1, expect.stringMatching(/Vampire.java:\d+.*';' expected.*Score: 0\/1/s)]);
});

test("any command is compared, and has the seed", async () => {
  const script = `echo "Project 6 - Target Practice, Part II"; printf "Command (add, fire, exit)? "; read word
    [ "$PLAYGRADE_SEED" -gt 0 ] || echo "no seed"`;
  const args = ["verify", path.join(root, "scenarios/target-practice/exit.yaml"), "--command", "sh game.sh"];
  const { exitCode, stdout } = await playgrade(args, { cwd: scratch({ "game.sh": script }) });
  expect([exitCode, stdout]).toEqual([0, expect.stringContaining("Score: 1/1")]);
});
