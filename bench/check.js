// A whole `check` of each game's correct program, beside launching a fresh JVM for one game of the same program.
import { execa } from "execa";
import { GAMES, launchSeconds } from "./support/launch.js";
import { fromRoot, PLAYGRADE } from "./support/places.js";
import { atLeast, atMost, median } from "./support/targets.js";

const CHECKS = 5;

export default async function benchmark() {
  const met = [];
  for (const game of Object.keys(GAMES)) {
    const launch = await launchSeconds(game);
    const command = [PLAYGRADE, "check", game, fromRoot(`examples/class/${game}/correct`), "--json"];
    const runs = [];
    // The first run may fill the cache of the Java host, and the median passes over it.
    for (let run = 0; run < CHECKS; run++) runs.push(await execa(process.execPath, command));
    const seconds = median(runs.map(({ durationMs }) => durationMs)) / 1000;
    const { sandboxed, submissions } = JSON.parse(runs[0].stdout);
    const [{ gamesPlayed }, launches] = [submissions[0], seconds / launch];
    console.log(
      `${game}: ${gamesPlayed} games in ${seconds.toFixed(2)} s${sandboxed ? ", sandboxed" : ""}, ` +
        `which is ${launches.toFixed(0)} launches of ${(launch * 1000).toFixed(0)} ms`,
    );
    if (game !== "vampire-hunt") continue;
    met.push(atMost("its time, in launches", launches, 15));
    met.push(atLeast("its games a second, over those of launches", gamesPlayed / launches, 25));
  }
  return met.every(Boolean);
}
