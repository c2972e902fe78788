import {
  chmodSync,
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { execa } from "execa";
import { afterAll, expect, test } from "vitest";
import { modulesIn } from "../support/chunks.js";
import { testWith } from "../support/tools.js";
import { playgrade, root as repository, scratch } from "../support/workspace.js";
import { autograderRoot, runAutograder, unpack } from "./gradescope-layout.js";

const example = (file) => path.join(repository, "examples", file);
const correct = readFileSync(example("class/vampire-hunt/correct/Vampire.java"), "utf8");
const failed = ({ tests }) => tests.filter(({ status }) => status === "failed").map(({ name }) => name.split(":")[0]);

const shared = mkdtempSync(path.join(tmpdir(), "playgrade-test-"));
afterAll(() => rmSync(shared, { recursive: true }));
let packaging;

/** The Vampire Hunt autograder, which is packaged once, beside `files`. */
async function vampireAutograder(files = {}) {
  packaging ??= playgrade(["package", "gradescope", "vampire-hunt", "--seed", "7", "--out", shared]).then(
    ({ stdout }) => {
      expect(stdout).toMatch(/^Wrote .*autograder\.zip\. .* points to 100\.\n$/);
      return unpack(path.join(shared, "autograder.zip"), shared);
    },
  );
  await packaging;
  const root = autograderRoot(files);
  await execa("cp", ["-Rl", path.join(shared, "source"), root]);
  return root;
}

async function packaged(args, cwd, root) {
  const { stderr, exitCode } = await playgrade(["package", "gradescope", ...args], { cwd });
  expect(exitCode, stderr).toBe(0);
  await unpack(path.join(cwd, "autograder.zip"), root);
  return stderr;
}

testWith("unzip")("the zip holds the packages that grading needs, and no others", async () => {
  const installed = path.join(await vampireAutograder(), "source/node_modules");
  const chunks = path.join(installed, "playgrade/dist/chunks");
  const bundled = readdirSync(chunks).flatMap((name) => modulesIn(path.join(chunks, name)));
  const packages = [...readdirSync(installed), ...bundled.map((module) => module.split("/")[1])];
  expect(readFileSync(path.join(installed, "playgrade/dist/LICENSES.txt"), "utf8")).toMatch(/^yaml \d.*\n\nCopyright/m);
  expect(packages).toEqual(expect.arrayContaining(["playgrade", "yaml", "web-tree-sitter"]));
  for (const name of ["@observablehq", "d3", "linkedom", "yargs", "typescript"]) expect(packages).not.toContain(name);
});

testWith("unzip", "javac")("a correct submission gets full marks", async () => {
  const results = await runAutograder(await vampireAutograder({ "submission/Vampire.java": correct }));
  expect(results).toMatchObject({ score: 100, extra_data: { seed: 7, status: "graded" } });
  expect(failed(results)).toEqual([]);
});

testWith("unzip", "python3")("a Python program is played too, and its output stays text", async () => {
  const crash = 'ask = input\ndef input(*prompt):\n    ask(*prompt)\n    raise ValueError("<b>" + "bold")\n';
  const program = crash + readFileSync(example("languages/python/vampire.py"), "utf8");
  const root = await vampireAutograder({ "submission/v.py": program });
  const [compiles, runs] = (await runAutograder(root)).tests;
  expect(compiles.status).toBe("passed");
  expect(runs).toMatchObject({ status: "failed", output: expect.stringContaining("ValueError: <b>bold") });
  expect(runs.output).not.toContain("playgrade replay");
});

testWith("unzip", "javac")("a faulty submission fails its check, and is told why", async () => {
  const faulty = correct.replace("MAX_BLOOD = 10", "MAX_BLOOD = 9");
  const results = await runAutograder(await vampireAutograder({ "submission/Vampire.java": faulty }));
  expect(failed(results)).toEqual(["blood-odds"]);
  expect(JSON.stringify(results.tests)).toMatch(/never 10 in/);
});

testWith("unzip")("an empty submission, and a damaged zip, are told what is wrong", async () => {
  const empty = await runAutograder(await vampireAutograder());
  expect(empty.score).toBe(0);
  expect(empty.tests[0]).toMatchObject({ status: "failed", output: expect.stringMatching(/no .*(program|source)/i) });
  const damaged = await runAutograder(await vampireAutograder({ "submission/work.zip": "not a zip" }));
  expect(damaged).toMatchObject({ score: 0, output: expect.stringMatching(/could not be graded\.\n.*work\.zip/) });
});

testWith("unzip", "javac")("a submission cannot read the assignment or write the results", async ({ skip }) => {
  if (process.getuid() !== 0) skip("needs root, to run the submission as another user");
  const root = await vampireAutograder({ "submission_metadata.json": "{}", "open/readable.txt": "" });
  chmodSync(path.join(root, "open"), 0o777);
  writeFileSync(
    path.join(root, "submission/Snoop.java"),
    `import java.io.*;
    public class Snoop {
      static String attempt(String name, boolean write) {
        String file = "${root}/" + name;
        try (Closeable open = write ? new FileOutputStream(file) : new FileInputStream(file)) { return "opened"; }
        catch (IOException e) { return e.getMessage().contains("Permission denied") ? "denied" : e.getMessage(); }
      }
      public static void main(String[] args) throws IOException {
        try (PrintWriter log = new PrintWriter("${root}/open/log.txt")) {
          log.print(String.join(" ", attempt("open/readable.txt", false),
            attempt("source/assignment/assignment.yaml", false), attempt("source/autograder.json", false),
            attempt("submission_metadata.json", false), attempt("results/results.json", false),
            attempt("results/graded.json", true), attempt("run_autograder", true)));
        }
      }
    }`,
  );
  const results = await runAutograder(root);
  expect(readFileSync(path.join(root, "open/log.txt"), "utf8")).toBe(`opened${" denied".repeat(6)}`);
  expect(results.score).toBeLessThan(20);
});

testWith("unzip", "javac")("rules, starter files from anywhere and partners' names reach the grade", async () => {
  const cwd = scratch({
    "week-6/hw.yaml": "game: target-practice\ntitle: Week 6\nstarterFiles: [../given/Point.java]\n",
  });
  const users = [{ name: "Partner Alpha" }, { name: "Partner Omega" }];
  const root = autograderRoot({ "submission_metadata.json": JSON.stringify({ users }) });
  const sample = example("class/target-practice/correct");
  cpSync(path.join(sample, "Point.java"), path.join(cwd, "given/Point.java"));
  for (const name of ["Cannon.java", "Project6.java", "Target.java"]) {
    writeFileSync(path.join(root, "submission", name), `// Partner Alpha\n${readFileSync(path.join(sample, name))}`);
  }
  const assignment = ["week-6/hw.yaml", "--rule", "maxTargets=6"];
  await packaged(assignment, cwd, root);
  const local = await playgrade(["check", ...assignment, scratch(), "--json"], { cwd });
  rmSync(path.join(cwd, "given"), { recursive: true });

  const results = await runAutograder(root);
  expect(results.extra_data.assignmentHash).toBe(JSON.parse(local.stdout).assignmentHash);
  expect(results.output).toMatch(/^Week 6: /);
  // The sample keeps to the handout's number of targets.
  expect(failed(results)).toEqual(["add", "author-comment"]);
  expect(JSON.stringify(results.tests)).toMatch(/does not name Partner Omega/);
});

/** A course's folder, with a game that builds on Pig. */
function courseWith(files) {
  const cwd = scratch({ "package.json": '{ "type": "module" }', ...files });
  cpSync(example("pig/pig.js"), path.join(cwd, "common/pig.js"));
  mkdirSync(path.join(cwd, "node_modules"), { recursive: true });
  symlinkSync(repository, path.join(cwd, "node_modules/playgrade"));
  return cwd;
}

testWith("unzip", "javac")("a game's module is packed with what it imports, and with nothing else", async () => {
  const cwd = courseWith({
    "hw.yaml": "game: games/ours.js\nlatePenalty: { percentPerDay: 10 }\ndue: 2026-10-27 11:00Z\n",
    "games/ours.js": `import title from "course-title"; import pig from "../common/pig.js";
      export default { ...pig, title };`,
    "games/Solution.java": "",
    "node_modules/course-title/package.json": "{}",
    "node_modules/course-title/index.js": 'module.exports = "Our Pig";',
  });
  const root = autograderRoot({ "submission/Pig.java": readFileSync(example("pig/submissions/correct/Pig.java")) });
  expect(await packaged(["hw.yaml"], cwd, root)).toMatch(/latePenalty is not applied/);
  expect(readdirSync(path.join(root, "source/assignment/game/games"))).toEqual(["ours.js"]);
  expect((await runAutograder(root)).output).toMatch(/^Our Pig: (\d+) \/ \1(\n|$)/);
});

test("a game that would not load on Gradescope is refused", async () => {
  const cwd = courseWith({
    "ours.js": `import { readFileSync } from "node:fs"; import pig from "./common/pig.js";
      export default { ...pig, title: readFileSync("title.txt", "utf8") };`,
    "title.txt": "Our Pig",
  });
  const { stderr, exitCode } = await playgrade(["package", "gradescope", "ours.js"], { cwd });
  expect([exitCode, stderr]).toEqual([
    2,
    expect.stringMatching(/does not load from the zip: .*title\.txt.*\nName each/),
  ]);
});

test("mistakes are refused, and nothing is written", async () => {
  const cwd = scratch({ "hw.yaml": "game: vampire-hunt\nstarterFiles: [given.zip]\n", "given.zip": "kept" });
  for (const [args, message] of [
    [["gradscope", "vampire-hunt"], 'Did you mean "gradescope"?'],
    [["gradescope", "vampire-hunt", "--rule", "bloodMax=many"], "bloodMax"],
    [["gradescope", "hw.yaml", "--out", "given.zip"], "would change the input"],
  ]) {
    const { stderr, exitCode } = await playgrade(["package", ...args], { cwd });
    expect([exitCode, stderr]).toEqual([2, expect.stringContaining(message)]);
  }
  expect(existsSync(path.join(cwd, "autograder.zip"))).toBe(false);
  expect(readFileSync(path.join(cwd, "given.zip"), "utf8")).toBe("kept");
});
