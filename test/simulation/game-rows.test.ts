import { execa } from "execa";
import { expect, test } from "vitest";
import { bin } from "../support/workspace.js";
import { simulateIn } from "./support.js";

const files = {
  "my hunter.js": `export default { prepare: () => ({
    move: ({ phase }, dice) => (phase === "cheat" ? { cheat: false } : { x: dice.roll("x", 0, 2), y: dice.roll("y", 0, 2) }),
  }) };`,
};

test.each([
  {
    args: ["vampire-hunt", "--strategy", "./my hunter.js", "--sweep", "caveSize=3,4"],
    turn: /units from your victim/g,
    win: /You bit your victim/,
  },
  {
    args: ["target-practice", "--aim-error", "3.5", "--rule", "velocity=45"],
    turn: /Impact at/g,
    win: /All targets hit/,
  },
  {
    args: ["fantasy-battle", "--players", "elf,human,balrog", "--rule", "damageCap=strength"],
    turn: /Which player are you attacking/g,
    win: /Elf1, you are the only remaining player/,
  },
])("a row of $args.0 replays as the game that it counted", async ({ args, turn, win }) => {
  const { table, cwd } = await simulateIn(files, [...args, "--games", "300", "--seed", "70", "--per-game"]);
  const rows = table("games.csv");
  const won = rows.findLast(({ winner }) => winner === "1");
  const longestLost = rows.filter(({ winner }) => winner !== "1").sort((a, b) => b.turns - a.turns)[0];
  for (const { replay, turns, winner } of [won, longestLost]) {
    const env = { NODE: process.execPath, BIN: bin };
    const { stdout } = await execa("sh", ["-c", `playgrade() { "$NODE" "$BIN" "$@"; }; ${replay}`], { cwd, env });
    expect([stdout.match(turn).length, win.test(stdout)]).toEqual([Number(turns), winner === "1"]);
  }
});
