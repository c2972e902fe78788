// The yardstick of several benchmarks: a fresh JVM playing one game of a game's correct program.
import { readdirSync, readFileSync } from "node:fs";
import { execa } from "execa";
import { parse } from "yaml";
import { fromRoot, withScratch } from "./places.js";
import { median } from "./targets.js";

const LAUNCHES = 30;
const everyCell = Array.from({ length: 100 }, (_, cell) => `${cell % 10} ${Math.floor(cell / 10)}\n`).join("");

// Each input ends the game, whatever the dice.
export const GAMES = {
  "vampire-hunt": { main: "Vampire", input: `0\n${everyCell}` },
  "target-practice": {
    main: "Project6",
    input: parse(readFileSync(fromRoot("scenarios/target-practice/sample.yaml"), "utf8")).input,
  },
  "fantasy-battle": { main: "FantasyGame", input: `One\nh\nTwo\nh\nquit\n${"a\nTwo\na\nOne\n".repeat(120)}` },
};

export function launchSeconds(game) {
  const { main, input } = GAMES[game];
  const folder = fromRoot(`examples/class/${game}/correct`);
  return withScratch(async (classes) => {
    await execa("javac", ["-d", classes, ...readdirSync(folder)], { cwd: folder });
    const times = [];
    for (let launch = 0; launch < LAUNCHES; launch++)
      times.push((await execa("java", ["-cp", classes, main], { input })).durationMs);
    return median(times) / 1000;
  });
}
