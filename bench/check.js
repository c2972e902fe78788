// A whole `check` of each game's correct program, beside launching a fresh JVM for one game of the same program.
import { readdirSync, readFileSync } from "node:fs";
import { execa } from "execa";
import { parse } from "yaml";
import { fromRoot, PLAYGRADE, withScratch } from "./support/places.js";

const TARGETS = { speedUp: 25, launches: 60 };
const LAUNCHES = 30;
const CHECKS = 5;
const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];
const everyCell = Array.from({ length: 100 }, (_, cell) => `${cell % 10} ${Math.floor(cell / 10)}\n`).join("");

// Each input ends the game, whatever the dice.
const GAMES = {
  "vampire-hunt": { main: "Vampire", input: `0\n${everyCell}` },
  "target-practice": {
    main: "Project6",
    input: parse(readFileSync(fromRoot("scenarios/target-practice/sample.yaml"), "utf8")).input,
  },
  "fantasy-battle": { main: "FantasyGame", input: `One\nh\nTwo\nh\nquit\n${"a\nTwo\na\nOne\n".repeat(120)}` },
};

export default async function benchmark() {
  let met = true;
  for (const [game, launch] of Object.entries(GAMES)) {
    const folder = fromRoot(`examples/class/${game}/correct`);
    const launchMs = await timeLaunch(folder, launch);
    const runs = [];
    // The first run may fill the cache of the Java host, and the median passes over it.
    for (let run = 0; run < CHECKS; run++)
      runs.push(await execa(process.execPath, [PLAYGRADE, "check", game, folder, "--json"]));
    const checkMs = median(runs.map(({ durationMs }) => durationMs));
    const { sandboxed, submissions } = JSON.parse(runs[0].stdout);
    const launches = checkMs / launchMs;
    const speedUp = submissions[0].gamesPlayed / launches;
    const hasTargets = game === "vampire-hunt";
    console.log(
      `${game}: ${submissions[0].gamesPlayed} games in ${(checkMs / 1000).toFixed(2)} s${sandboxed ? ", sandboxed" : ""}; a launch takes ${launchMs.toFixed(0)} ms. ` +
        `${speedUp.toFixed(1)} times the games a second, in the time of ${launches.toFixed(0)} launches` +
        (hasTargets ? ` (targets: at least ${TARGETS.speedUp} times, at most ${TARGETS.launches} launches)` : ""),
    );
    if (hasTargets) met = speedUp >= TARGETS.speedUp && launches <= TARGETS.launches;
  }
  return met;
}

function timeLaunch(folder, { main, input }) {
  return withScratch(async (classes) => {
    await execa("javac", ["-d", classes, ...readdirSync(folder)], { cwd: folder });
    const times = [];
    for (let launch = 0; launch < LAUNCHES; launch++)
      times.push((await execa("java", ["-cp", classes, main], { input })).durationMs);
    return median(times);
  });
}
