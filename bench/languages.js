// A whole `check` of a correct Vampire Hunt in each language, start-up and compiling included, beside Java's. Python
// and C++ are also checked with /proc hidden, as macOS has none.
import { execa } from "execa";
import { fromRoot, PLAYGRADE } from "./support/places.js";
import { atMost, median } from "./support/targets.js";

const RUNS = Number(process.env.BENCH_RUNS ?? 3);
const JAVA = fromRoot("examples/class/vampire-hunt/correct");
const OTHERS = { Python: fromRoot("examples/languages/python"), "C++": fromRoot("examples/languages/cpp") };
const HIDING_PROC = ["bwrap", "--dev-bind", "/", "/", "--tmpfs", "/proc"];

export default async function benchmark() {
  const met = [];
  for (const [language, folder] of Object.entries(OTHERS)) {
    const [java, own, shown, hidden] = await medianSeconds([
      () => check(JAVA),
      () => check(folder),
      // The sandbox itself needs /proc.
      () => check(folder, ["--sandbox", "off"]),
      () => check(folder, ["--sandbox", "off"], HIDING_PROC),
    ]);
    console.log(`${language}: full marks in ${own.toFixed(2)} s, and Java in ${java.toFixed(2)} s`);
    met.push(atMost("its time over Java's", own / java, 1.5));
    met.push(atMost("its time without /proc, over that with it", hidden / shown, 1.5));
  }
  return met.every(Boolean);
}

/** The runs take turns, so that drift hits all. The median passes over a first one that fills the cache. */
async function medianSeconds(runs) {
  const times = runs.map(() => []);
  for (let round = 0; round < RUNS; round++) for (const [at, run] of runs.entries()) times[at].push(await run());
  return times.map(median);
}

async function check(folder, flags = [], wrapper = []) {
  const [program, ...args] = [...wrapper, process.execPath, PLAYGRADE, "check", "vampire-hunt", folder, "--json"];
  const { stdout, durationMs } = await execa(program, [...args, ...flags]);
  const [{ status, score, maxScore }] = JSON.parse(stdout).submissions;
  if (status !== "graded" || score !== maxScore) throw new Error(`${folder} got ${score} / ${maxScore} (${status}).`);
  return durationMs / 1000;
}
