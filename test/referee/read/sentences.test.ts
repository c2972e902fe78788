import { expect, test } from "vitest";
import { battleReader } from "../../../src/games/fantasy-battle/checks/battle.js";
import { vampireHunt } from "../../../src/games/vampire-hunt/index.js";
import { SentenceReader } from "../../../src/referee/read/sentences.js";
import { Session } from "../../../src/referee/session.js";

const reader = new SentenceReader(vampireHunt.messages);

test.each([
  ["(both 0-9)", [0, 9]],
  ["left: -1, then .50 and 1.0E-4", [-1, 0.5, 0.0001]],
  ["x=3,y=4", [3, 4]],
  ["--- 7 ---", [7]],
  ["You are NaN away", [Number.NaN]],
])("the numbers of %j", (line, values) => {
  expect(reader.parse(line).flatMap(({ figures }) => figures.map(({ value }) => value))).toEqual(values);
});

test("plurals, bars and punctuation do not make a new template", () => {
  expect(reader.parse("Blood: 1 point [*]")[0].template).toBe(reader.parse("blood - 7 points [#######]")[0].template);
});

test.each([
  ["You were grazed by an arrow, opps.", ["graze"]],
  ["YOU WERE HIT BY AN ARROW OUCH", ["hit"]],
  ["You were not hit by an arrow, ouch.", []],
  ["You were missed by an arrow, oops.", []],
  ["You lose 2 blood points.", []],
])("%j means %j", (line, meanings) => {
  expect(reader.parse(line)[0].meanings).toEqual(meanings);
});

test.each(["It didn't hit", "It didnt hit", "It did not hit"])("%j is a denial", (line) => {
  expect(reader.parse(line)[0].template).toBe("it did not hit");
});

test("a name is found with no space around it", () => {
  expect(battleReader({}).parse("ItsVRADOKs turn")[0]).toMatchObject({ template: "its @ turn", names: ["Vradok"] });
});

test("a message is read through any amount of blank and decorative output", () => {
  const filler = "\n".repeat(900) + "~ spooky ~\n".repeat(900);
  const { opening } = new Session(0, { output: `${filler}You have 3 blood points.\n${filler}`, state: "waiting" });
  expect(reader.finds("blood", opening)).toBe(true);
});
