// Grades the bundled class, shows one student's feedback, and simulates. Everything is written to demo-output/.
import { rmSync } from "node:fs";
import { execaSync } from "execa";

const CLASS = "examples/class/vampire-hunt";

/** `expected` is the exit status of a run that went as planned. */
function show(args, expected = 0) {
  console.log(`\n$ playgrade ${args.join(" ")}`);
  const { exitCode } = execaSync(process.execPath, ["dist/cli/main.js", ...args], { stdio: "inherit", reject: false });
  if (exitCode !== expected) process.exit(exitCode || 1);
}

rmSync("demo-output", { recursive: true, force: true });
if (execaSync("javac", ["-version"], { reject: false }).exitCode === 0) {
  // These programs are playgrade's own samples, so they need no sandbox.
  show(["grade", "vampire-hunt", CLASS, "--out", "demo-output/class", "--sandbox", "off"]);
  show(["check", "vampire-hunt", `${CLASS}/alive-at-zero`, "--sandbox", "off"], 1);
} else {
  console.log(
    'There is no JDK here, so saved output stands in for the Java class. "playgrade doctor" says how to get one.',
  );
  show(["check", "vampire-hunt", "--transcript", "transcripts/vampire-hunt/sample-1.txt"]);
}
show(["simulate", "--out", "demo-output/simulation"]);
