import { createHash } from "node:crypto";
import { chmodSync, cpSync, existsSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { execa } from "execa";
import { expect, test } from "vitest";
import { root as repository, scratch } from "../support/workspace.js";
import { autograderRoot, readResults, runAutograder } from "./gradescope-layout.js";

const ENTRY = "source/node_modules/playgrade/dist/packaging/gradescope-main.js";
const NO_BLAME = "This 0 is not a grade, and says nothing about your program.";

/** The real scripts, around a stand-in for playgrade. */
function scriptsAround(script, files = {}) {
  const root = autograderRoot({ [ENTRY]: script, ...files });
  cpSync(path.join(repository, "assets/gradescope"), path.join(root, "source"), { recursive: true });
  return root;
}

/** An environment in which these shell scripts stand in for commands. Each call is logged to `calls`. */
function standIns(scripts) {
  const folder = scratch({ calls: "" });
  for (const [name, script] of Object.entries(scripts)) {
    writeFileSync(path.join(folder, name), `#!/bin/bash\necho "${name} $*" >>${folder}/calls\n${script}\n`);
    chmodSync(path.join(folder, name), 0o755);
  }
  const calls = () => readFileSync(path.join(folder, "calls"), "utf8");
  return { env: { PATH: `${folder}:${process.env.PATH}` }, calls };
}

test.each([
  ["a crash", "throw new Error('broken')", "540", "stopped before it had finished"],
  ["a kill", "process.kill(process.pid, 'SIGKILL')", "540", "stopped before it had finished"],
  ["a hang", "setInterval(() => {}, 1000)", "1", "ran out of time"],
])("%s leaves results that do not blame the student", async (_name, script, seconds, message) => {
  const root = scriptsAround(script, { "results/graded.json": '{ "score": 100 }' });
  const { output, score, stderr } = await runAutograder(root, { PLAYGRADE_SECONDS: seconds });
  expect([score, output]).toEqual([0, expect.stringContaining(`${message}. ${NO_BLAME}`)]);
  expect(stderr).toMatch(/ended with status [1-9]/);
});

test("the results are valid before grading starts, in case everything is killed at once", async () => {
  const root = scriptsAround("require('fs').copyFileSync('results/results.json', 'seen.json')");
  await runAutograder(root);
  expect(readResults(path.join(root, "seen.json")).output).toContain(NO_BLAME);
});

test("root hands student code to the user from setup.sh, or else to nobody", async ({ skip }) => {
  if (process.getuid() !== 0) skip("needs root");
  const root = scriptsAround("console.error('as', process.env.PLAYGRADE_RUN_AS)");
  for (const [id, user, calls] of [
    ["true", "playgrade-student", /usermod --uid \d{5} playgrade-student\n$/],
    ["false", "nobody", /^id playgrade-student\n$/],
  ]) {
    const commands = standIns({ id, usermod: "" });
    expect((await runAutograder(root, { ...commands.env, PLAYGRADE_RUN_AS: "" })).stderr).toContain(`as ${user}\n`);
    expect(commands.calls()).toMatch(calls);
  }
});

async function setUp(tamper) {
  const site = scratch({ "node/bin/node": '#!/bin/sh\necho "tried $*"\n' });
  const archive = "node-v22.0.0-linux-x64.tar.gz";
  chmodSync(path.join(site, "node/bin/node"), 0o755);
  await execa("tar", ["-czf", archive, "node"], { cwd: site });
  const sum = createHash("sha256").update(readFileSync(path.join(site, archive)));
  writeFileSync(path.join(site, "SHASUMS256.txt"), tamper(`${sum.digest("hex")}  ${archive}\n`));
  const { env, calls } = standIns({
    "apt-get": "",
    "apt-cache": '[[ $2 != *-25-* ]] && echo "Package: $2"',
    curl: `cp "${site}/$(basename "\${@: -1}")" "\${@: -2:1}"`,
    uname: "echo x86_64",
    id: "false",
    useradd: "",
  });
  const source = path.join(scriptsAround("", { "source/node-version": "v22.0.0\n" }), "source");
  const { stdout, exitCode } = await execa("bash", [path.join(source, "setup.sh")], { env, reject: false });
  return { stdout, exitCode, calls: calls(), hasNode: existsSync(path.join(source, "node/bin/node")) };
}

test("setup.sh installs the newest JDK on offer and the maker's Node, and tries the autograder", async () => {
  const { stdout, exitCode, calls } = await setUp((sums) => sums);
  expect([exitCode, stdout]).toEqual([0, expect.stringMatching(/tried .*gradescope-main\.js \.$/)]);
  expect(calls).toMatch(/apt-get install .*openjdk-21-jdk-headless g\+\+ python3 gcc/);
  expect(calls).toContain("https://nodejs.org/dist/v22.0.0/node-v22.0.0-linux-x64.tar.gz");
  expect(calls).toMatch(/useradd .* playgrade-student/);
});

test.each([
  ["wrong", (sums) => sums.replace(/^\w{8}/, "00000000")],
  ["missing", (sums) => sums.replace("x64", "arm64")],
])("setup.sh refuses a Node whose checksum is %s", async (_name, tamper) => {
  expect(await setUp(tamper)).toMatchObject({ exitCode: 1, hasNode: false });
});
