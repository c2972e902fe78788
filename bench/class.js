// Whole classes of 30 and 300 through the command line: time a student, playgrade's own memory, a rerun, and
// rescoring.
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { execa } from "execa";
import { launchSeconds } from "./support/launch.js";
import { fromRoot, PLAYGRADE, withScratch } from "./support/places.js";
import { atMost } from "./support/targets.js";

const GAME = "vampire-hunt";
const SMALL = 30;
// The small class is graded on both sides of the large one, so that a drift in the machine's speed cancels out.
// BENCH_RUNS=1 grades it once, alone.
const SIZES = process.env.BENCH_RUNS === "1" ? [SMALL] : [SMALL, SMALL, 300, SMALL, SMALL];
const FAULTS = [
  ["blood <= 0", "blood < 0"],
  ["MAX_BLOOD = 10", "MAX_BLOOD = 9"],
  ["high - low + 1", "high - low"],
];
// The peak of playgrade's process, workers included, and not of the students' programs.
const REPORT_MEMORY = `data:text/javascript,import { isMainThread } from "node:worker_threads";
  if (isMainThread) process.on("exit", () => console.log("peak KB", process.resourceUsage().maxRSS));`;

export default async function benchmark() {
  const launch = await launchSeconds(GAME);
  return withScratch(async (scratch) => {
    const classes = [];
    for (const size of SIZES) classes.push(await measure(size, path.join(scratch, `class-${classes.length}`)));
    const small = classes.filter(({ size }) => size === SMALL);
    const mean = (key) => small.reduce((sum, run) => sum + run[key], 0) / small.length;
    const times = [mean("secondsEach"), ...classes.filter((run) => !small.includes(run)).map((run) => run.secondsEach)];
    return [
      atMost(`a student of ${SMALL}, in launches of ${(launch * 1000).toFixed(0)} ms`, times[0] / launch, 6),
      atMost("time a student, slower class over faster", Math.max(...times) / Math.min(...times), 1.2),
      atMost("an unchanged rerun, over the grading", mean("rerunShare"), 0.05),
      atMost("rescoring with new points, over the grading", mean("rescoreShare"), 0.1),
      atMost("peak memory in MB", Math.max(...classes.map(({ memoryMb }) => memoryMb)), 500),
    ].every(Boolean);
  });
}

async function measure(size, folder) {
  writeClass(folder, size);
  const runs = [await grade(folder, 10), await grade(folder, 10), await grade(folder, 25)];
  const [first, rerun, rescored] = runs;
  if (rescored.maxScore === first.maxScore) throw new Error("The new points did not reach the results.");
  const memoryMb = Math.max(...runs.map((run) => run.memoryMb));
  const secondsEach = first.seconds / size;
  console.log(
    `${size} students: ${secondsEach.toFixed(2)} s each, ${memoryMb.toFixed(0)} MB; ` +
      `a rerun takes ${rerun.seconds.toFixed(2)} s, and rescoring ${rescored.seconds.toFixed(2)} s`,
  );
  const [rerunShare, rescoreShare] = [rerun.seconds / first.seconds, rescored.seconds / first.seconds];
  return { size, secondsEach, memoryMb, rerunShare, rescoreShare };
}

/** Both classes have the same mix of programs. Each copy differs by a comment, or it would be graded only once. */
function writeClass(folder, size) {
  const correct = readFileSync(fromRoot("examples/class/vampire-hunt/correct/Vampire.java"), "utf8");
  const programs = [correct, correct, ...FAULTS.map(([right, wrong]) => correct.replace(right, wrong))];
  for (let student = 0; student < size; student++) {
    const own = path.join(folder, `s${student}`);
    mkdirSync(own, { recursive: true });
    writeFileSync(path.join(own, "Vampire.java"), `${programs[student % programs.length]}// Copy ${student}\n`);
  }
}

async function grade(folder, endingPoints) {
  const [assignment, out] = [`${folder}.yaml`, `${folder}-results`];
  writeFileSync(assignment, `game: ${GAME}\npoints: { ending: ${endingPoints} }\n`);
  const command = [PLAYGRADE, "grade", assignment, folder, "--out", out, "--jobs", "2", "--sandbox", "auto"];
  const { stdout, durationMs } = await execa(process.execPath, ["--import", REPORT_MEMORY, ...command]);
  const { submissions } = JSON.parse(readFileSync(path.join(out, "results.json"), "utf8"));
  const ungraded = submissions.find(({ problem }) => problem);
  if (ungraded) throw new Error(`${ungraded.id} was not graded: ${ungraded.problem}`);
  const memoryMb = Number(/peak KB (\d+)/.exec(stdout)[1]) / 1024;
  return { seconds: durationMs / 1000, memoryMb, maxScore: submissions[0].maxScore };
}
