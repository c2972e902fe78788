import { expect, test } from "vitest";
import * as playgrade from "../src/index.js";

test("the public exports are the promised ones", () => {
  expect(Object.keys(playgrade).sort()).toEqual([
    "BLANK_LINE",
    "Creature",
    "SeededDice",
    "askNumber",
    "askNumbers",
    "askText",
    "checkConformance",
    "fantasyBattle",
    "findDistance",
    "gradeByReplay",
    "myRand",
    "targetPractice",
    "vampireHunt",
  ]);
});
