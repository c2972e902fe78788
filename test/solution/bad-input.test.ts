import { expect, test } from "vitest";
import { rubricOf } from "../../src/assignment/rubric.js";
import { InputError } from "../../src/engine/errors.js";
import { testWith } from "../support/tools.js";
import { playgrade, scratch } from "../support/workspace.js";
import { POSTAGE, postage } from "./postage.js";
import { edited, load } from "./support.js";

async function expectRefusal(files, line: number, message: RegExp): Promise<void> {
  const error = await load(files)
    .then(rubricOf)
    .catch((thrown) => thrown);
  expect(error).toBeInstanceOf(InputError);
  expect(error.message).toContain(`hw.yaml, line ${line}: `);
  expect(error.message).toMatch(message);
}

const INPUTS = "solution: postage.c\ninputs:\n  weight:";

test.each([
  ["no solution at the path", "title: Post\nsolution: gone.c", 2, /no solution at \S*gone\.c\. Give the path/],
  ["no second solution", "solution: postage.c\nalsoAccept:\n  - postage.c\n  - gone", 4, /no solution at \S*gone\. /],
  ["a lone second solution that is missing", "solution: postage.c\nalsoAccept: gone", 2, /no solution at \S*gone\. /],
  ["an open range", `${INPUTS}\n    - "7"\n    - "{1..}"`, 5, /\{1\.\.\} is not a range\. Write both ends/],
  ["an open range without quotes", `${INPUTS} {1..}`, 3, /\{1\.\.\} is not a range\. Write both ends/],
  ["a prompt with nothing to type", `${INPUTS} []`, 3, /"weight" lists nothing to type\. Give lines such as/],
  ["both game and solution", "game: vampire-hunt\nsolution: postage.c", 2, /both "game" and "solution"\. Keep one/],
  ["rules for a solution", "solution: postage.c\nrules: { caveSize: 8 }", 2, /"rules" is for a game.*take it out/],
  [
    "inputs for a game",
    "game: vampire-hunt\ninputs: { move: [1] }",
    2,
    /"inputs" is for grading from a solution\. Take/,
  ],
])("%s is refused with the file, the line and the mend", (_what, text, line, message) =>
  expectRefusal(postage("", { "hw.yaml": text }), line, message),
);

for (const [what, settings, line, message] of [
  ["points for an unknown check", "points:\n  goes-truk: 3", 4, /goes-truk.*goes-truck/],
  ["a new rubric line that covers nothing", "rubric:\n  bill: { points: 3 }", 4, /For a new line, add "lines"/],
  ["a piece of no line", "rubric:\n  bill:\n    lines:\n      - Total", 6, /"Total" in it\. Take a piece.*by truck/],
  ["a line that is given twice", "rubric:\n  a: { lines: [truck] }\n  b: { lines: [truck] }", 5, /to one entry/],
  ["a name that is taken", "rubric:\n  runs: { lines: [truck] }", 4, /"runs" cannot name.*Choose another/],
] as const) {
  testWith("g++")(`${what} is refused with the file, the line and the mend`, () =>
    expectRefusal(postage(settings), line, message),
  );
}

testWith("g++")("a solution that does not compile stops a check, with its own line and no grade", async () => {
  const cwd = scratch(postage("", { "postage.c": edited(POSTAGE, ["&kilos", "&grams"]), "mine.c": POSTAGE }));
  const { exitCode, stdout, stderr } = await playgrade(["check", "hw.yaml", "mine.c"], { cwd });
  expect([exitCode, stdout]).toEqual([2, ""]);
  expect(stderr).toMatch(/hw\.yaml, line 1: The solution postage\.c .*Mend the solution\..*postage\.c:5:.*grams/s);
});
