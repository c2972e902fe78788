import { expect, test } from "vitest";
import * as playgrade from "../src/index.js";

test("the public exports are the promised ones", () => {
  expect(Object.keys(playgrade).sort()).toEqual([
    "BLANK_LINE",
    "Creature",
    "FolderInUseError",
    "InputError",
    "MachineError",
    "SeededDice",
    "askNumber",
    "askNumbers",
    "askText",
    "check",
    "checkConformance",
    "exportGradebook",
    "fantasyBattle",
    "findDistance",
    "grade",
    "gradeByReplay",
    "merge",
    "myRand",
    "regrade",
    "similar",
    "simulate",
    "targetPractice",
    "vampireHunt",
    "verify",
  ]);
});
