// Grading from a solution: exploring it and one `check`, each beside a Vampire Hunt `check`, and a class's memory.
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import path from "node:path";
import { execa } from "execa";
import { fromRoot, PLAYGRADE, withScratch } from "./support/places.js";
import { median } from "./support/targets.js";

const TARGETS = { check: 1, explore: 10, memoryMb: 500 };
// The variables are for a quick trial. The targets are set for the defaults.
const RUNS = Number(process.env.BENCH_RUNS ?? 3);
const CLASS_SIZE = Number(process.env.BENCH_CLASS_SIZE ?? 300);
const HOMEWORK = fromRoot("examples/homework");
const SAMPLE_CLASS = fromRoot("examples/class/guess-the-number");
const VAMPIRE_HUNT = ["check", "vampire-hunt", fromRoot("examples/class/vampire-hunt/correct")];
const assignmentOf = (name) => path.join(HOMEWORK, name, "assignment.yaml");

export default function benchmark() {
  return withScratch(async (scratch) => {
    // A cache of its own, so that no exploration is there beforehand and none of the user's is removed.
    const cacheHome = path.join(scratch, "cache");
    // This fills the cache, so that no timed run compiles the Java host.
    await secondsOf(VAMPIRE_HUNT, cacheHome);
    const met = [];
    for (const entry of readdirSync(HOMEWORK, { withFileTypes: true }))
      if (entry.isDirectory()) met.push(await measureAssignment(entry.name, cacheHome));
    met.push(await measureClass(path.join(scratch, "class"), cacheHome));
    return met.every(Boolean);
  });
}

/** Exploring is what a first `check` takes beyond a second. The three kinds of run take turns, so drift hits all. */
async function measureAssignment(name, cacheHome) {
  const solution = path.join(HOMEWORK, name, "solution");
  const command = ["check", assignmentOf(name), solution];
  const [fresh, hunts, repeats] = [[], [], []];
  for (let round = 0; round < RUNS; round++) {
    fresh.push(await secondsOf(command, cacheHome));
    hunts.push(await secondsOf(VAMPIRE_HUNT, cacheHome));
    repeats.push(await secondsOf(command, cacheHome));
    forgetExplorations(cacheHome);
  }
  const [hunt, check] = [median(hunts), median(repeats)];
  const explore = median(fresh) - check;
  console.log(
    `${name} (${readdirSync(solution).join(", ")}), beside a Vampire Hunt check of ${hunt.toFixed(2)} s: ` +
      `a check takes ${check.toFixed(2)} s, ${(check / hunt).toFixed(2)} times (target: at most ${TARGETS.check}); ` +
      `exploring takes ${explore.toFixed(1)} s, ${(explore / hunt).toFixed(1)} times (target: at most ${TARGETS.explore})`,
  );
  return check / hunt <= TARGETS.check && explore / hunt <= TARGETS.explore;
}

function forgetExplorations(cacheHome) {
  const folder = path.join(cacheHome, "playgrade");
  const saved = readdirSync(folder).filter((file) => file.endsWith(".exploration"));
  if (saved.length !== 1) throw new Error(`Two checks should share one saved exploration, but left ${saved.length}.`);
  rmSync(path.join(folder, saved[0]));
}

/** The peak is of playgrade's process, exploring and workers included, and not of the students' programs. */
async function measureClass(folder, cacheHome) {
  writeClass(folder);
  const out = `${folder}-results`;
  const command = ["grade", assignmentOf("guess-the-number"), folder, "--out", out, "--sandbox", "auto"];
  const { stderr, durationMs } = await run(command, cacheHome, [
    "--import",
    fromRoot("bench/support/report-memory.js"),
  ]);
  const { submissions } = JSON.parse(readFileSync(path.join(out, "results.json"), "utf8"));
  const ungraded = submissions.find(({ problem }) => problem);
  if (ungraded) throw new Error(`${ungraded.id} was not graded: ${ungraded.problem}`);
  const memoryMb = Number(stderr.split("\n").at(-1)) / 1024;
  console.log(
    `${submissions.length} students of guess-the-number: ${(durationMs / 1000 / submissions.length).toFixed(2)} s each; ` +
      `peak memory ${memoryMb.toFixed(0)} MB (target: under ${TARGETS.memoryMb})`,
  );
  return memoryMb < TARGETS.memoryMb;
}

/** Copies of the sample class. Each differs by a comment, or it would be graded only once. */
function writeClass(folder) {
  const programs = readdirSync(SAMPLE_CLASS).map((name) => path.join(SAMPLE_CLASS, name));
  for (let student = 0; student < CLASS_SIZE; student++) {
    const [program, own] = [programs[student % programs.length], path.join(folder, `s${student}`)];
    mkdirSync(own, { recursive: true });
    for (const file of readdirSync(program)) {
      const comment = `${file.endsWith(".py") ? "#" : "//"} Copy ${student}\n`;
      writeFileSync(path.join(own, file), readFileSync(path.join(program, file), "utf8") + comment);
    }
  }
}

async function secondsOf(command, cacheHome) {
  return (await run(command, cacheHome)).durationMs / 1000;
}

/** Rejects if a check fails, so only gradings that went through are timed. */
function run(command, cacheHome, nodeFlags = []) {
  return execa(process.execPath, [...nodeFlags, PLAYGRADE, ...command], { env: { XDG_CACHE_HOME: cacheHome } });
}
