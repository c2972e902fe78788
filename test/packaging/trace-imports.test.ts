import path from "node:path";
import { expect, test } from "vitest";
import { traceImports } from "../../src/packaging/trace-imports.js";
import { scratch } from "../support/workspace.js";

test("follows imports, requires and data files, and nothing else", async () => {
  const folder = scratch({
    "game/main.js": `import "node:fs"; import "@scope/dice/fair.js"; export * from "../common/rules.js";
      // import "./answers.js";
      export const checks = () => import("./checks.cjs");`,
    "common/rules.js": 'import "../game/main.js"; new URL("word list.txt", import.meta.url);',
    "common/word list.txt": 'import "not-code"',
    "game/checks.cjs": 'require("./odds"); require("statistics");',
    "game/odds.js": "",
    "game/answers.js": "",
  });
  const trace = async (options) => {
    const { files, packages } = await traceImports(path.join(folder, "game/main.js"), options);
    return [...files.map((file) => path.basename(file)), ...packages.map(({ name }) => name)].sort();
  };
  const atOnce = ["@scope/dice", "main.js", "rules.js", "word list.txt"];
  expect(await trace({ lazy: false })).toEqual(atOnce);
  expect(await trace({})).toEqual([...atOnce, "checks.cjs", "odds.js", "statistics"].sort());
});
