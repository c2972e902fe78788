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
