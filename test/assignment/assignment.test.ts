import { readFileSync } from "node:fs";
import path from "node:path";
import { execa } from "execa";
import { expect, test } from "vitest";
import { loadAssignment } from "../../src/assignment/assignment.js";
import { builtInGames } from "../../src/games/index.js";
import { notPassed } from "../support/engine-program.js";
import { testWith } from "../support/tools.js";
import { playgrade, root, scratch } from "../support/workspace.js";

const load = (text) => loadAssignment({ source: path.join(scratch({ "hw.yaml": text }), "hw.yaml") });
const example = (file) => readFileSync(path.join(root, "examples", file), "utf8");
const check = async (...args) => JSON.parse((await playgrade(["check", ...args, "--json"])).stdout).submissions[0];

test.each([
  ["title: x", /hw.yaml, line 1: "game" is missing/],
  ["game: vampire-hunter", /line 1: .* Did you mean "vampire-hunt"/],
  ["game: vampire-hunt\nrule: {}", /line 2: .* Did you mean "rules"/],
  [
    "game: vampire-hunt\nrules:\n  bloodMax: 12\n  caveSize: 0",
    /line 4: The rule caveSize cannot be "0". Use a whole number from 1/,
  ],
  ["game: vampire-hunt\nrules: { bloodMin: 11 }", /line 2: bloodMin \(11\) is above bloodMax/],
  ["game: vampire-hunt\npoints:\n  wordng: 3", /line 3: .* Did you mean "wording"/],
  ["game: vampire-hunt\nnames:\n  myRnd: roll", /line 3: .* Did you mean "myRand"/],
  ['game: vampire-hunt\nmessages:\n  blood: "{hp} left"', /line 3: .* no placeholder \{hp\}. Use \{blood\}/],
  ["game: vampire-hunt\nstarterFiles: [Gone.java]", /line 2: Cannot read .*Gone.java/],
  ["game: vampire-hunt\ndue: 2027-01-02 11:00", /line 2: The due time has no zone/],
  ["game: vampire-hunt\ndue: tomorrow\ntimeZone: UTC", /line 2: "tomorrow" is not a due time/],
  ["game: vampire-hunt\nnames:\n  myRand: roll()", /line 3: "roll\(\)" is not a Java name/],
  ["game: vampire-hunt\nnames:\n  myRand: Dice.roll", /line 3: "Dice.roll" is not a Java name/],
  ["game: target-practice\nnames:\n  Point.java: Spot", /line 3: "Spot" is not a file name. .* like Point.java/],
  ["game: vampire-hunt\nlimits:\n  due: x", /line 3: "due" does not belong under "limits". Remove the indentation/],
  ["game: vampire-hunt\nrules:\n  due: x", /line 3: "due" does not belong under "rules"/],
  ["game: vampire-hunt\ncaveSize: 8", /line 2: "caveSize" is a rule. Indent it under a line "rules:"/],
  ["game: vampire-hunt\nrules:\n  caveSize:8", /like "name: value". Put a space after the colon/],
  ["game: vampire-hunt\nlatePenalty: 10", /Give indented lines under it, each like "percentPerDay: value"\.$/],
  ["game: vampire-hunt\nmessages:\n  blood: {blood} left", /line 3.*starts with "\{" in quotes/],
  ["game: vampire-hunt\nmessages:\n  blood: {blood}", /line 3.*starts with "\{" in quotes/],
  ["game: vampire-hunt\nformatVersion: 2", /format version 2.* Upgrade playgrade/],
  ["game: vampire-hunt\n\ttitle: x", /line 2, column 1: this is not valid YAML/],
])("%j is refused with its place and mend", async (text, message) => {
  await expect(load(text)).rejects.toThrow(message);
});

test("the version 1 file opens whole", async () => {
  const assignment = await loadAssignment({
    source: path.join(root, "test/fixtures/format-1/assignment/assignment.yaml"),
  });
  expect(assignment).toMatchObject({
    title: "Project 3",
    rules: { caveSize: 8, bloodMin: 5, bloodMax: 12 },
    points: { wording: 20, "method-headers": 0 },
    strictWording: true,
    messages: { blood: "Blood: {blood}" },
    names: { myRand: "roll" },
    limits: { replySeconds: 2, memoryMb: 512 },
    latePenalty: { percentPerDay: 10, maxPercent: 50, graceMinutes: 15 },
  });
  expect(assignment.due.at.toUTC().toISO()).toBe("2027-10-27T16:00:00.000Z");
  expect(assignment.starterFiles.map((file) => path.basename(file))).toEqual(["Dice.java"]);
});

test.each([
  ["CRLF and a BOM", (text) => `\ufeff${text.replaceAll("\n", "\r\n")}`],
  ["UTF-16", (text) => Buffer.from(`\ufeff${text}`, "utf16le")],
  ["Windows-1252", (text) => Buffer.from(text, "latin1")],
  ["no-break and trailing spaces", (text) => text.replaceAll("  ", "\u00a0\u00a0").replaceAll("\n", " \n\n")],
])("saved with %s, it is the same assignment", async (_, save) => {
  const text = "game: vampire-hunt\nmessages:\n  welcome: Olé!\n";
  expect((await load(save(text))).hash).toBe((await load(text)).hash);
});

test.each(builtInGames.map(({ name }) => name))(
  "init writes %s's defaults, and every line of it can be turned on",
  async (game) => {
    const folder = scratch({ "starter/Helper.java": "" });
    const file = path.join(folder, `${game}.yaml`);
    expect((await playgrade(["init", game, "--out", folder])).exitCode).toBe(0);
    const defaults = await loadAssignment({ source: game });
    expect((await loadAssignment({ source: file })).hash).toBe(defaults.hash);
    const turnedOn = readFileSync(file, "utf8").replace(/^ {2}# (?!- )|^# (?=due|timeZone|latePenalty)/gm, (mark) =>
      mark.slice(0, -2),
    );
    expect(await load(turnedOn)).toMatchObject({
      rules: defaults.rules,
      messages: defaults.messages,
      limits: defaults.limits,
    });
    expect((await playgrade(["init", game, "--out", folder])).stderr).toMatch(/already exists/);
  },
);

test("the JSON Schemas are current", async () => {
  const folder = scratch();
  await execa(process.execPath, ["scripts/write-schemas.js", folder], { cwd: root });
  for (const name of ["assignment.schema.json", "scenario.schema.json"]) {
    expect(readFileSync(path.join(root, "schemas", name), "utf8"), "run: npm run schemas").toBe(
      readFileSync(path.join(folder, name), "utf8"),
    );
  }
});

testWith("javac")("next year's program gets full marks, and last year's fails what changed", async () => {
  const assignment = "examples/next-year/assignment.yaml";
  expect(await check(assignment, "examples/next-year/solution")).toMatchObject({
    score: 105,
    maxScore: 105,
    status: "graded",
  });
  expect(notPassed(await check(assignment, "examples/class/vampire-hunt/correct"))).toEqual({
    wording: "fail",
    "victim-odds": "fail",
    "blood-odds": "fail",
    "my-rand": "fail",
  });
});

testWith("javac")("starter files are added to a submission, and count as handed in", async () => {
  const file = (name) => example(`class/target-practice/correct/${name}.java`);
  const folder = scratch({
    "hw.yaml": "game: target-practice\nstarterFiles: [Point.java]",
    "Point.java": file("Point"),
    ...Object.fromEntries(["Project6", "Target", "Cannon"].map((name) => [`student/${name}.java`, file(name)])),
  });
  expect(notPassed(await check(path.join(folder, "hw.yaml"), path.join(folder, "student")))).toEqual({});
});
