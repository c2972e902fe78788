import { copyFileSync, readdirSync, writeFileSync } from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { loadAssignment } from "../../../src/assignment/assignment.js";
import { hashOfCode } from "../../../src/files/own-code.js";
import { scratch } from "../../support/workspace.js";
import { classroom } from "../classes.js";

const TWO = { "class/s1/Game.java": "", "class/s2/Game.java": "blood:fail" };

test("new points play nothing, and a check that comes back on after a run without it is played", async () => {
  const { grade, at } = classroom({ ...TWO, "a.yaml": "game: vampire-hunt\npoints: { cheat: 0 }\n" });
  await grade();
  writeFileSync(at("a.yaml"), "game: vampire-hunt\npoints: { cheat: 0, blood: 30, distance: 12.5 }\n");
  const { regraded, results } = await grade();
  expect(regraded).toEqual([]);
  const fresh = await grade({ out: "fresh" });
  const scores = ({ submissions }) =>
    submissions.map(({ score, checks }) => [score, checks.map((one) => one.maxScore)]);
  expect(scores(results)).toEqual(scores(fresh.results));
  writeFileSync(at("a.yaml"), "game: vampire-hunt\n");
  expect((await grade()).regraded).toEqual(["s1", "s2"]);
});

test("a saved grade with a changed digit, or under another's name, is graded afresh", async () => {
  const { grade, at, read } = classroom(TWO);
  const { scores } = await grade();
  const [one, other] = readdirSync(at("out/.playgrade")).map((name) => `out/.playgrade/${name}`);
  copyFileSync(at(one), at(other));
  writeFileSync(at(one), read(one).replace('"score":10,', '"score":19,'));
  expect(await grade()).toMatchObject({ regraded: ["s1", "s2"], scores });
});

test("a change to playgrade's code or assets shows, with no new version", () => {
  const files = {
    "package.json": "{}",
    "dist/cli/main.js": "",
    "dist/index.js": "",
    "dist/chunks/b.js": "1",
    "assets/host.py": "1",
  };
  const changes = [{}, {}, { "dist/chunks/b.js": "2" }, { "assets/host.py": "2" }];
  expect(new Set(changes.map((change) => hashOfCode(scratch({ ...files, ...change })))).size).toBe(3);
});

async function hashesOf(files, changes) {
  const load = async (change) => {
    const { verdictsHash } = await loadAssignment({ source: path.join(scratch({ ...files, ...change }), "a.yaml") });
    return verdictsHash;
  };
  const first = await load({});
  return Promise.all(changes.map(async (change) => ((await load(change)) === first ? "same" : "new")));
}

test("all that a game module imports or reads decides its grades", async () => {
  const files = {
    "a.yaml": "game: game.mjs\n",
    "game.mjs": 'import "./lib/rules.mjs";\nexport { default } from "./base.mjs";',
    "base.mjs": `const parts = "start step view outcome refuse render askMove typeMove".split(" ").map((name) => [name, () => {}]);
      export default { name: "g", title: "G", settings: {}, draws: [], messages: {}, strategies: {}, ...Object.fromEntries(parts) };`,
    "lib/rules.mjs": `export const later = () => [import("./deep.mjs"), import("odds"), new URL("words.txt", import.meta.url)];`,
    "lib/deep.mjs": "",
    "lib/words.txt": "",
    "lib/unused.mjs": "",
    "node_modules/odds/package.json": '{ "name": "odds" }',
    "node_modules/odds/index.js": "",
  };
  const changes = ["lib/deep.mjs", "lib/words.txt", "node_modules/odds/index.js", "lib/unused.mjs"];
  const found = await hashesOf(
    files,
    changes.map((name) => ({ [name]: "// changed" })),
  );
  expect(found).toEqual(["new", "new", "new", "same"]);
});

test("a solution's points decide no verdict, wherever they are written, but its lines do", async () => {
  const yaml = (more) => ({ "a.yaml": `solution: s.py\n${more}` });
  const files = { "s.py": "print(1)", ...yaml("rubric: { hints: { lines: [high], points: 5 } }") };
  const changes = [
    yaml("rubric: { hints: { lines: [high], points: 9 }, flow: { points: 3 } }\npoints: { runs: 2 }"),
    yaml("rubric: { hints: { lines: [low], points: 5 } }"),
  ];
  expect(await hashesOf(files, changes)).toEqual(["same", "new"]);
});
