import { realpathSync, symlinkSync } from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { packageFiles } from "../../src/packaging/node-modules.js";
import { scratch } from "../support/workspace.js";

const needing = (...names) => JSON.stringify({ dependencies: Object.fromEntries(names.map((name) => [name, "*"])) });

test("finds hoisted, nested and linked packages, and keeps two versions of one apart", () => {
  const folder = realpathSync(
    scratch({
      "node_modules/a/package.json": needing("b", "c", "absent", "playgrade"),
      "node_modules/a/index.d.ts": "",
      "node_modules/a/LICENSE.md": "",
      "node_modules/a/node_modules/b/package.json": needing("a"),
      "node_modules/b/package.json": needing(),
      "node_modules/unused/package.json": needing(),
      "node_modules/playgrade/package.json": needing(),
      "store/c/package.json": needing("@scope/d"),
      "store/node_modules/@scope/d/package.json": needing(),
    }),
  );
  symlinkSync(path.join(folder, "store/c"), path.join(folder, "node_modules/c"));
  const uses = ["a", "b"].map((name) => ({ name, from: path.join(folder, "node_modules/playgrade/dist") }));
  const files = [...packageFiles([{ place: "app", uses }])].map(([to, from]) => [to, path.relative(folder, from)]);
  expect(Object.fromEntries(files)).toEqual({
    "node_modules/a/package.json": "node_modules/a/package.json",
    "node_modules/a/LICENSE.md": "node_modules/a/LICENSE.md",
    "node_modules/a/node_modules/b/package.json": "node_modules/a/node_modules/b/package.json",
    "node_modules/b/package.json": "node_modules/b/package.json",
    "node_modules/c/package.json": "store/c/package.json",
    "node_modules/@scope/d/package.json": "store/node_modules/@scope/d/package.json",
  });
});
