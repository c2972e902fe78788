import { expect, test } from "vitest";
import { COIN_GAME } from "../../support/coin-game.js";
import { playgrade, scratch } from "../../support/workspace.js";

test("every game is listed with its rules, strategies, checks and draws", async () => {
  const { stdout } = await playgrade(["list"]);
  for (const word of ["vampire-hunt:", "maxCannons=5", "dangerous", "creature-class", "Draws: victimX"]) {
    expect(stdout).toContain(word);
  }
});

test("a module with no checks is listed, with its messages", async () => {
  const { stdout } = await playgrade(["list", "coin.mjs"], { cwd: scratch({ "coin.mjs": COIN_GAME }) });
  expect(stdout).toMatch(/heads +Calls 1\n.*points: none\n +Draws: toss\n.*landed +"It is \{side\}\."/s);
});
