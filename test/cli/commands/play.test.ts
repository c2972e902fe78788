import { existsSync, readFileSync } from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { COIN_GAME } from "../../support/coin-game.js";
import { playgrade, scratch } from "../../support/workspace.js";

const read = (...parts) => readFileSync(path.join(...parts), "utf8");

test("an assignment's game shows its seed, and its recording replays whole", async () => {
  const cwd = scratch({ "hw.yaml": "game: vampire-hunt\nrules: { caveSize: 1 }\nmessages: { welcome: Hello }\n" });
  const game = await playgrade(["play", "hw.yaml", "--record", "scenarios/a.yaml"], { cwd, input: "what\n\n0\n0 0\n" });
  expect(game.exitCode).toBe(0);
  expect(game.stdout).toMatch(/^Hello\n.*no\): what\n/);
  expect(read(cwd, "scenarios/a.yaml")).toContain(`seed: ${/Seed (\d+)/.exec(game.stderr)[1]}\n`);
  expect(read(cwd, "scenarios/a.yaml")).toContain("engineOnly: true");
  expect(read(cwd, "transcripts/a.txt")).toBe(game.stdout);
  expect((await playgrade(["run", "scenarios/a.yaml"], { cwd })).stdout).toBe(game.stdout);
});

test("a module's recording names it from the scenario file", async () => {
  const cwd = scratch({ "games/coin.mjs": COIN_GAME });
  await playgrade(["play", "games/coin.mjs", "--record", "kept/a.yaml"], { cwd, input: "1" });
  expect(read(cwd, "kept/a.yaml")).toContain("game: ../games/coin.mjs");
  expect((await playgrade(["verify", "kept", "--game", "coin"], { cwd })).stdout).toContain("1 of 1 scenarios match");
});

test("input that ends early is an error, and is kept", async () => {
  const cwd = scratch();
  const game = await playgrade(["play", "target-practice", "--record", "a.yaml"], { cwd, input: "add\ncannon\n" });
  expect([game.exitCode, game.stderr]).toEqual([2, expect.stringContaining("ended before the game did")]);
  expect(read(cwd, "a.yaml")).toMatch(/^# Unfinished.*input: \|\n {2}add\n {2}cannon\n$/s);
  expect(read(cwd, "a.txt")).toMatch(/X\? $/);
});

test("an interrupted game is kept", async () => {
  const cwd = scratch();
  const game = playgrade(["play", "target-practice", "--record", "a.yaml"], { cwd });
  game.stdout.on("data", (chunk) => String(chunk).includes("(cannon, target)?") && game.kill("SIGINT"));
  game.stdin.write("add\n");
  expect((await game).signal).toBe("SIGINT");
  expect(read(cwd, "a.yaml")).toContain("  add\n");
});

test.runIf(existsSync("/dev/full"))("a recording that meets a full disk is printed", async () => {
  const { exitCode, stderr } = await playgrade(["play", "target-practice", "--record", "/dev/full"], { input: "exit" });
  expect([exitCode, stderr]).toEqual([3, expect.stringMatching(/input: \|\n {2}exit\n.*the disk is full/s)]);
});

test.each([
  ["hw.yaml", "would replace hw.yaml"],
  ["a.txt", "Name a .yaml file"],
  ["hw.yaml/a.yaml", "Cannot write hw.yaml/a.yaml"],
])("--record %s is refused before the game starts", async (file, message) => {
  const cwd = scratch({ "hw.yaml": "game: target-practice\n" });
  const { exitCode, stdout, stderr } = await playgrade(["play", "hw.yaml", "--record", file], { cwd, input: "exit\n" });
  expect([exitCode, stdout, stderr]).toEqual([2, "", expect.stringContaining(message)]);
});
