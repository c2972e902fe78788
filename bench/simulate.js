// Whole-process `simulate` beside the same game in C, on one and two jobs, and at ten times the games.
import path from "node:path";
import { execaSync } from "execa";
import { fromRoot, PLAYGRADE, withScratch } from "./support/places.js";
import { atLeast, atMost } from "./support/targets.js";

const GAMES = 20_000_000;
const ROUNDS = 3;
const CONSISTENT = ["vampire-hunt", "--strategy", "consistent"];

export default async function benchmark() {
  return withScratch((folder) => {
    const met = [...againstC(folder), ...growth(folder, [], 2_000_000), ...growth(folder, ["--per-game"], 500_000)];
    otherGames(folder);
    return met.every(Boolean);
  });
}

function againstC(folder) {
  const program = path.join(folder, "vampire-hunt");
  execaSync("cc", ["-O3", fromRoot("bench/support/vampire-hunt.c"), "-o", program, "-lm"]);
  const [c, twoCs, one, two] = fastestOf([
    () => timed(program, [String(GAMES), "1"]),
    () => timed("sh", ["-c", '"$0" "$1" 1 & "$0" "$1" 1; wait', program, String(GAMES / 2)]),
    () => simulate(folder, CONSISTENT, GAMES, 1),
    () => simulate(folder, CONSISTENT, GAMES, 2),
  ]);
  const [wins, turns] = c.stdout.split(" ").map(Number);
  const same = [one, two].every(({ row }) => row.wins === wins && Math.abs(row.mean_turns - turns / GAMES) < 1e-6);
  console.log(`${GAMES} games of consistent: C ${seconds(c)}, one job ${seconds(one)}, two jobs ${seconds(two)}`);
  console.log(`  the same ${wins} wins and mean length as C: ${same ? "yes" : "NO"}`);
  console.log(
    `  what this machine allows, two C processes' speed over one's: ${(c.seconds / twoCs.seconds).toFixed(2)} times`,
  );
  return [
    same,
    atMost("one job's time over C's", one.seconds / c.seconds, 1.5),
    atLeast("two jobs' speed over one's", one.seconds / two.seconds, 1.6),
  ];
}

function growth(folder, flags, games) {
  const [few, many] = fastestOf(
    [games, 10 * games].map((count) => () => simulate(folder, [...CONSISTENT, ...flags], count, 1)),
  );
  const cost = (run) => `${seconds(run)}, ${run.megabytes.toFixed(0)} MB`;
  console.log(`${[games, "games", ...flags].join(" ")}: ${cost(few)}; ten times as many: ${cost(many)}`);
  return [atMost("time", many.seconds / few.seconds, 11), atMost("peak memory", many.megabytes / few.megabytes, 1.15)];
}

function otherGames(folder) {
  for (const [args, games] of [
    [["target-practice", "--strategy", "ballistic", "--aim-error", "2"], 2_000_000],
    [["fantasy-battle", "--players", "elf,human"], 2_000_000],
    [["fantasy-battle", "--strategy", "random"], 1_000_000],
  ]) {
    const run = simulate(folder, args, games, 1);
    console.log(`${args.join(" ")}: ${Math.round(games / run.seconds / 1000)} thousand games a second on one job`);
  }
}

/** Runs take turns, so that a slow spell of the machine does not fall on one of them alone. */
function fastestOf(runs) {
  const rounds = Array.from({ length: ROUNDS }, () => runs.map((run) => run()));
  return runs.map((_, place) => rounds.map((round) => round[place]).sort((a, b) => a.seconds - b.seconds)[0]);
}

function simulate(folder, args, games, jobs) {
  const node = ["--import", new URL("support/report-memory.js", import.meta.url).href, PLAYGRADE];
  const flags = ["--games", String(games), "--jobs", String(jobs), "--out", folder, "--json"];
  const run = timed(process.execPath, [...node, "simulate", ...args, ...flags]);
  return { ...run, row: JSON.parse(run.stdout).summary[0], megabytes: Number(run.stderr.split("\n").at(-1)) / 1024 };
}

function timed(command, args) {
  const { stdout, stderr, durationMs } = execaSync(command, args);
  return { stdout, stderr, seconds: durationMs / 1000 };
}

function seconds(run) {
  return `${run.seconds.toFixed(2)} s`;
}
