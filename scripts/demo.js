// Goes from a solution and an LMS download to a gradebook file. Then grades a class of a built-in game, shows one
// student's feedback, and simulates. Everything is written to demo-output/.
import { readFileSync, rmSync } from "node:fs";
import { execaSync } from "execa";

const SOLUTION = "examples/homework/guess-the-number/solution";
const DOWNLOAD = "examples/lms/guess-the-number/download.zip";
const GRADEBOOK = "examples/lms/guess-the-number/gradebook.csv";
const CLASS = "examples/class/vampire-hunt";
// These programs are playgrade's own samples, so they need no sandbox.
const NO_SANDBOX = ["--sandbox", "off"];

/** `expected` is the exit status of a run that went as planned. */
function show(args, expected = 0) {
  console.log(`\n$ playgrade ${args.join(" ")}`);
  const { exitCode } = execaSync(process.execPath, ["dist/cli/main.js", ...args], { stdio: "inherit", reject: false });
  if (exitCode !== expected) process.exit(exitCode || 1);
}

function gradeFromSolution() {
  const [assignment, results] = ["demo-output/guess.yaml", "demo-output/guess"];
  console.log("From a solution and an LMS download to a gradebook file. The class is model-written.");
  show(["init", "--solution", SOLUTION, "--out", assignment]);
  show(["grade", assignment, DOWNLOAD, "--roster", GRADEBOOK, "--out", results, ...NO_SANDBOX]);
  show(["export", results, "--to", "d2l", "--gradebook", GRADEBOOK]);
  console.log(`\n${readFileSync(`${results}/d2l-import.csv`, "utf8").trimEnd()}`);
}

const works = (tool, flag) => execaSync(tool, [flag], { reject: false }).exitCode === 0;
const hasJdk = works("javac", "-version");

rmSync("demo-output", { recursive: true, force: true });
if (hasJdk && works("python3", "--version")) gradeFromSolution();
else console.log('Grading from a solution is left out: its class needs a JDK and Python. See "playgrade doctor".');

console.log("\nA built-in game needs no solution, as playgrade knows its rules.");
if (hasJdk) {
  show(["grade", "vampire-hunt", CLASS, "--out", "demo-output/class", ...NO_SANDBOX]);
  show(["check", "vampire-hunt", `${CLASS}/alive-at-zero`, ...NO_SANDBOX], 1);
} else {
  console.log(
    'There is no JDK here, so saved output stands in for the Java class. "playgrade doctor" says how to get one.',
  );
  show(["check", "vampire-hunt", "--transcript", "transcripts/vampire-hunt/sample-1.txt"]);
}
show(["simulate", "--out", "demo-output/simulation"]);
