// Whole classes of 30 and 300 through the command line: time a student, playgrade's own memory, and a rerun.
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { execa } from "execa";
import { fromRoot, PLAYGRADE, withScratch } from "./support/places.js";

const GAME = "vampire-hunt";
// The small class is graded on both sides of the large one, so that a drift in the machine's speed cancels out.
const SIZES = [30, 30, 300, 30, 30];
const FAULTS = [
  ["blood <= 0", "blood < 0"],
  ["MAX_BLOOD = 10", "MAX_BLOOD = 9"],
  ["high - low + 1", "high - low"],
];
const TARGETS = { timeRatio: 1.2, memoryMb: 500, rerunShare: 1 / 20 };
// The peak of playgrade's process, workers included, and not of the students' programs.
const REPORT_MEMORY = `data:text/javascript,import { isMainThread } from "node:worker_threads";
  if (isMainThread) process.on("exit", () => console.log("peak KB", process.resourceUsage().maxRSS));`;

export default async function benchmark() {
  return withScratch(async (scratch) => {
    const classes = [];
    for (const size of SIZES) classes.push(await measure(size, path.join(scratch, `class-${classes.length}`)));
    const times = [30, 300].map((size) => {
      const runs = classes.filter((run) => run.size === size);
      return runs.reduce((sum, { secondsEach }) => sum + secondsEach, 0) / runs.length;
    });
    const ratio = Math.max(...times) / Math.min(...times);
    console.log(`Time a student, slower class over faster: ${ratio.toFixed(2)} (target: at most ${TARGETS.timeRatio})`);
    return ratio <= TARGETS.timeRatio && classes.every(({ met }) => met);
  });
}

async function measure(size, folder) {
  writeClass(folder, size);
  const first = await grade(folder);
  const rerun = await grade(folder);
  const [secondsEach, share] = [first.seconds / size, rerun.seconds / first.seconds];
  const memoryMb = Math.max(first.memoryMb, rerun.memoryMb);
  console.log(
    `${size} students: ${secondsEach.toFixed(2)} s each; peak memory ${memoryMb.toFixed(0)} MB (target: under ` +
      `${TARGETS.memoryMb}); unchanged rerun 1/${(1 / share).toFixed(0)} of the time (target: under 1/20)`,
  );
  return { size, secondsEach, met: memoryMb < TARGETS.memoryMb && share < TARGETS.rerunShare };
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

async function grade(folder) {
  const out = `${folder}-results`;
  const command = [PLAYGRADE, "grade", GAME, folder, "--out", out, "--sandbox", "auto"];
  const { stdout, durationMs } = await execa(process.execPath, ["--import", REPORT_MEMORY, ...command]);
  const ungraded = JSON.parse(readFileSync(path.join(out, "results.json"), "utf8")).submissions.find((s) => s.problem);
  if (ungraded) throw new Error(`${ungraded.id} was not graded: ${ungraded.problem}`);
  return { seconds: durationMs / 1000, memoryMb: Number(/peak KB (\d+)/.exec(stdout)[1]) / 1024 };
}
