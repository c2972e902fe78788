import { readFileSync } from "node:fs";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import { commands } from "../../src/cli/commands/index.js";
import { withBundledModules } from "../support/chunks.js";
import { playgrade, root, scratch } from "../support/workspace.js";

const names = commands.map(({ command }) => command.split(" ")[0]);

test.each(names)("%s --help has an example", async (name) => {
  const { stdout, exitCode } = await playgrade([name, "--help"]);
  expect([exitCode, stdout]).toEqual([0, expect.stringMatching(new RegExp(`\nExamples:\n +playgrade ${name}\\b`))]);
});

test("--help lists every command, and loads no game, runner or heavy package", async () => {
  const folder = scratch({
    "register.mjs": 'import { register } from "node:module"; register("./hooks.mjs", import.meta.url);',
    "hooks.mjs": `import { appendFileSync } from "node:fs";
      export function load(url, context, next) {
        appendFileSync(new URL("./loaded.txt", import.meta.url), url + "\\n");
        return next(url, context);
      }`,
  });
  const env = { NODE_OPTIONS: `--import ${pathToFileURL(path.join(folder, "register.mjs"))}` };
  const { stdout } = await playgrade(["--help"], { env });
  for (const name of names) expect(stdout).toContain(`  playgrade ${name}`);

  const loaded = withBundledModules(readFileSync(path.join(folder, "loaded.txt"), "utf8"));
  const { dependencies, devDependencies } = JSON.parse(readFileSync(path.join(root, "package.json"), "utf8"));
  const known = Object.keys({ ...dependencies, ...devDependencies });
  const packages = known.filter((name) => loaded.includes(`/node_modules/${name}/`));
  expect(packages).toEqual(["fastest-levenshtein", "yargs"]);
  const folders = loaded.split(`${pathToFileURL(path.join(root, "dist"))}/`).slice(1);
  expect(new Set(folders.map((rest) => rest.split("/")[0]))).toEqual(new Set(["chunks", "cli", "engine", "files"]));
});

test.each([
  [["chekc"], "check"],
  [["simulate", "vampire-hnut"], "vampire-hunt"],
  [["simulate", "vampire-hunt", "--rule", "blodMax=9"], "bloodMax"],
  [["simulate", "vampire-hunt", "--strategy", "consistnet"], "consistent"],
])("the typo in %j gets a suggestion", async (args, meant) => {
  const { stderr, exitCode } = await playgrade(args, { cwd: scratch() });
  expect([exitCode, stderr]).toEqual([2, expect.stringContaining(`Did you mean "${meant}"?`)]);
});

test("help COMMAND is that command's help", async () => {
  expect(await playgrade(["help", "grade"])).toMatchObject({
    exitCode: 0,
    stdout: expect.stringMatching(/^playgrade grade/),
  });
});

test("with no command, the help is shown and the call fails", async () => {
  const { stdout, stderr, exitCode } = await playgrade([]);
  expect([exitCode, stdout, stderr]).toEqual([2, "", expect.stringMatching(/Commands:.*Name a command\./s)]);
});

test.each([
  [["grade", "class.zip"], "Something is missing. The command is: playgrade grade <assignment> <class..>."],
  [["export"], "This command needs --gradebook."],
  [["export", "--gradebook"], "--gradebook needs a value after it."],
  [["grade", "a", "b", "--rooster", "c"], 'There is no flag called "--rooster". Did you mean "--roster"?'],
  [["check", "hw.yaml", "My", "Game.java"], 'There is no place for "Game.java" in this command.'],
  [["check", "game.py", "hw.playgrade"], "game.py is not an assignment. Name the assignment first"],
  [["grade", "class.zip", "hw.yaml"], "class.zip is not an assignment. Name the assignment first"],
  [["check", "work", "hw.yaml"], "work is not an assignment. Name the assignment first"],
  [["grade", "vampire-hunt", "work", "book.csv"], "If it is your gradebook, put --roster before it."],
  [["init", "my game.py"], "run: playgrade init --solution 'my game.py'"],
])("the slip in %j is explained in plain words", async (args, message) => {
  const cwd = scratch({ "work/s1/a.py": "", "vampire-hunt/a.py": "", "book.csv": "" });
  const { stderr, exitCode } = await playgrade(args, { cwd });
  expect([exitCode, stderr]).toEqual([2, expect.stringContaining(message)]);
});
