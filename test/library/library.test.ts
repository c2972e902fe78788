import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, symlinkSync } from "node:fs";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { execa } from "execa";
import { expect, test } from "vitest";
import { check, exportGradebook, grade, InputError, regrade, simulate, verify } from "../../dist/index.js";
import { withBundledModules } from "../support/chunks.js";
import { testWith } from "../support/tools.js";
import { playgrade, root, scratch } from "../support/workspace.js";

const NO_PROGRAMS = { "class/s1/entry.html": "<p>A link</p>", "class/s2/entry.html": "<p>Another</p>" };
const ENDLESS = 'while True:\n    input("Enter x and y: ")\n';

function consumer(files) {
  const cwd = scratch(files);
  mkdirSync(path.join(cwd, "node_modules"));
  symlinkSync(root, path.join(cwd, "node_modules/playgrade"));
  return cwd;
}

test("check and verify give what their commands print as JSON", async () => {
  const transcript = path.join(root, "transcripts/vampire-hunt/sample-1.txt");
  const scenarios = path.join(root, "scenarios/vampire-hunt");
  const printed = async (...args) => JSON.parse((await playgrade([...args, "--json"])).stdout);
  expect(await check("vampire-hunt", undefined, { transcript })).toEqual(
    await printed("check", "vampire-hunt", "--transcript", transcript),
  );
  expect(await verify([scenarios])).toEqual(await printed("verify", scenarios));
});

test("simulate gives the rows of summary.csv, and writes them only where it is told to", async () => {
  const options = { games: 200, strategies: ["consistent"], seed: 3, jobs: 1, rule: { bloodMax: 12 } };
  const shares = [];
  const { rows } = await simulate("vampire-hunt", { ...options, onProgress: ({ done }) => shares.push(done) });
  expect(rows).toMatchObject([{ strategy: "consistent", rules: "bloodMax=12", games: 200, seed: 3 }]);
  expect(shares.at(-1)).toBe(1);
  const out = scratch();
  await simulate("vampire-hunt", { ...options, out });
  expect(readFileSync(path.join(out, "summary.csv"), "utf8").split("\n")[1]).toBe(Object.values(rows[0]).join(","));
});

test("a class is graded, regraded and exported, and warnings go to the callback", async () => {
  const folder = scratch({
    ...NO_PROGRAMS,
    "class/stray.txt": "",
    "o.csv": "student,check,points,reason\ns1,total,70,Marked\n",
    "book.csv": "Username,Lab Points Grade <Numeric MaxPoints:10>,End-of-Line Indicator\n#s1,,#\n",
  });
  const at = (name) => path.join(folder, name);
  const warnings = [];
  const options = { out: at("out"), overrides: at("o.csv"), sandbox: "off", jobs: 1 };
  const results = await grade("vampire-hunt", [at("class")], { ...options, onWarning: (text) => warnings.push(text) });
  expect(results).toEqual(JSON.parse(readFileSync(at("out/results.json"), "utf8")));
  expect(warnings).toEqual([expect.stringContaining("stray.txt")]);
  expect(await regrade(at("out"))).toEqual(results);
  const { file, filled } = await exportGradebook(at("out"), { to: "d2l", gradebook: at("book.csv") });
  expect([filled, readFileSync(file, "utf8")]).toEqual([1, expect.stringContaining("#s1,7,#")]);
});

test.each([
  [() => simulate("vampire-hunt", { gmaes: 5 }), 'Did you mean "games"?'],
  [() => simulate("vampire-hunt", { games: 0.5 }), '"games" cannot be 0.5. Use a whole number from 1'],
  [() => simulate("vampire-hunt", { perGame: true }), 'Name a folder with "out"'],
  [() => check(7, "a.py"), "The assignment cannot be 7"],
  [() => check("vampire-hunt", "absent.py"), "absent.py"],
  [() => grade("vampire-hunt", []), "Name the class"],
  [() => grade("vampire-hunt", ["class"], null), "The options cannot be null"],
  [() => verify([3]), "The paths cannot be [ 3 ]"],
])("wrong input %# is an InputError", async (wrong, message) => {
  const error = await wrong().catch((thrown) => thrown);
  expect([error instanceof InputError, error.message]).toEqual([true, expect.stringContaining(message)]);
});

testWith("python3")("an aborted call rejects with the reason, leaves nothing behind, and lets Node end", async () => {
  const cwd = consumer({
    "class/s1/game.py": ENDLESS,
    "tmp/.keep": "",
    "main.mjs": `import { readdirSync } from "node:fs";
      import { check, grade, simulate } from "playgrade";
      const isPlaying = () => readdirSync("tmp", { recursive: true }).some((name) => name.endsWith("program/game.py"));
      async function stopped(start, isUnderWay) {
        const stop = new AbortController();
        const timer = setInterval(() => { try { if (isUnderWay()) stop.abort("enough"); } catch {} }, 5);
        console.log(await start({ signal: stop.signal }).catch((reason) => reason), readdirSync("tmp").length);
        clearInterval(timer);
      }
      await stopped((options) => check("vampire-hunt", "class/s1", { ...options, sandbox: "off" }), isPlaying);
      await stopped((options) => grade("vampire-hunt", ["class"], { ...options, sandbox: "off", out: "out" }), isPlaying);
      let played = false;
      const endless = { games: 1e12, jobs: 1, onProgress() { played = true; } };
      await stopped((options) => simulate("vampire-hunt", { ...options, ...endless }), () => played);`,
  });
  const { all } = await execa(process.execPath, ["main.mjs"], {
    cwd,
    all: true,
    env: { TMPDIR: path.join(cwd, "tmp") },
  });
  expect(all).toBe("enough 1\nenough 1\nenough 1");
  expect(existsSync(path.join(cwd, "out/results.json"))).toBe(false);
  expect(readdirSync(path.join(cwd, "out/.playgrade"))).toEqual([]);
});

test("the types need none of Node's, nor another package's", async () => {
  const compilerOptions = { strict: true, module: "nodenext", target: "es2023", types: [], noEmit: true };
  const cwd = consumer({ "tsconfig.json": JSON.stringify({ compilerOptions, files: ["consumer.mts"] }) });
  cpSync(path.join(root, "test/fixtures/consumer.mts"), path.join(cwd, "consumer.mts"));
  const { stdout } = await execa(path.join(root, "node_modules/.bin/tsc"), ["--listFiles"], { cwd });
  expect(stdout.split("\n").filter((file) => /node_modules\/(?:@types|zod|yaml)\//.test(file))).toEqual([]);
});

test("importing the package loads no runner, report or heavy package", async () => {
  const cwd = consumer({
    "hooks.mjs": `import { writeSync } from "node:fs";
      export function load(url, context, next) { writeSync(1, url + "\\n"); return next(url, context); }`,
    "main.mjs": `import { register } from "node:module";
      register("./hooks.mjs", import.meta.url);
      await import("playgrade");`,
  });
  const { stdout } = await execa(process.execPath, ["main.mjs"], { cwd });
  expect(stdout).toContain(pathToFileURL(path.join(root, "dist/index.js")).href);
  expect(withBundledModules(stdout)).not.toMatch(
    /\/(?:runners|reports|classroom|assignment|zod|yaml|luxon|tinypool|execa)\//,
  );
});
