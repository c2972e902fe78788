import { closeSync, existsSync, openSync, readFileSync } from "node:fs";
import path from "node:path";
import { parse } from "csv-parse/sync";
import { expect, test } from "vitest";
import { laidOutWith, savedAs } from "../../support/encodings.js";
import { playgrade, root, scratch } from "../../support/workspace.js";

const SAMPLE = "scenarios/fantasy-battle/sample.yaml";

test("a scenario prints its transcript and nothing else", async () => {
  const { exitCode, stdout, stderr } = await playgrade(["run", SAMPLE]);
  const expected = readFileSync(path.join(root, "transcripts/fantasy-battle/sample.txt"), "utf8");
  expect([exitCode, stdout, stderr]).toEqual([0, expected, ""]);
});

test("an assignment's rules and text are played from an input file, however it was saved", async () => {
  const clean = "Zoë\ne\nquit\n";
  const messy = savedAs["UTF-16"](laidOutWith["blank rows"](laidOutWith["trailing spaces"](clean)));
  const assignment = "game: fantasy-battle\nrules: { strengthMax: 40 }\nmessages: { welcome: Hello }\n";
  const cwd = scratch({ "hw.yaml": assignment, clean, messy });
  const run = (file) => playgrade(["run", "hw.yaml", "--input", file, "--rule", "hitPointsMin=15"], { cwd });
  const { stdout } = await run("clean");
  expect(stdout).toMatch(/^Hello\n.*Zoë \| Elf \| 40 \| 15\n/s);
  expect((await run("messy")).stdout).toBe(stdout);
});

test.each([
  ["vampire-hunt --strategy random --rule caveSize=3", /units from/g, /(You bit)/],
  ["target-practice --aim-error 4", /Impact at/g, /(All targets hit)/],
  ["fantasy-battle --players elf,human,balrog", /are you attacking/g, /(\d), you are the only/],
])("rows of simulate %s replay", async (flags, turn, win) => {
  const cwd = scratch();
  await playgrade(["simulate", ...`${flags} --games 30 --seed 9 --jobs 1 --per-game`.split(" ")], { cwd });
  const rows = parse(readFileSync(path.join(cwd, "reports/games.csv")), { columns: true });
  const last = rows.at(-1);
  for (const { replay, turns, winner } of [last, rows.findLast((row) => row.winner !== last.winner)]) {
    const { stdout } = await playgrade(replay.split(" ").slice(1), { cwd });
    const won = win.exec(stdout)?.[1];
    expect([stdout.match(turn).length, won ? Number(won) || 1 : 0]).toEqual([Number(turns), Number(winner)]);
  }
});

test.each([
  ["vampir-hunt", 'Did you mean "vampire-hunt"?'],
  ["vampire-hunt --strategy swep", 'Did you mean "sweep"?'],
  ["hw.yaml", "Add --input FILE or --strategy NAME"],
  ["a.yaml --strategy sweep", "a.yaml is a scenario"],
  ["vampire-hunt --input in.txt", 'in.txt, line 3: The input ran out at "Enter your target'],
  ["vampire-hunt --strategy sweep --players elf", "no use for --players"],
])("run %s is refused", async (args, message) => {
  const files = { "hw.yaml": "game: vampire-hunt\ntitle: One", "a.yaml": "game: vampire-hunt\ninput: x" };
  const cwd = scratch({ ...files, "in.txt": "x\n\n0\n" });
  const { exitCode, stdout, stderr } = await playgrade(["run", ...args.split(" ")], { cwd });
  expect([exitCode, stdout, stderr]).toEqual([2, "", expect.stringContaining(message)]);
});

test("a closed pipe is no failure", async () => {
  const running = playgrade(["run", SAMPLE]);
  running.stdout.destroy();
  expect(await running).toMatchObject({ exitCode: 0, stderr: "" });
});

test.runIf(existsSync("/dev/full"))("a full disk is reported", async () => {
  const full = openSync("/dev/full", "w");
  const { exitCode, stderr } = await playgrade(["run", SAMPLE], { stdout: full });
  closeSync(full);
  expect([exitCode, stderr]).toEqual([3, expect.stringContaining("the disk is full")]);
});

test("an assignment file is not taken for a faulty scenario, even with a fault of its own", async () => {
  const cwd = scratch({ "hw.yaml": "game: vampire-hunt\ndue: soon\n" });
  expect((await playgrade(["run", "hw.yaml"], { cwd })).stderr).toContain("hw.yaml has no moves to play");
});
