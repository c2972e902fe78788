import { expect, test } from "vitest";
import { isWithin } from "../../src/files/paths.js";

test.each([
  ["class", true],
  ["class/a/game.py", true],
  ["class/..old/game.py", true],
  ["class/../game.py", false],
  ["class-2/game.py", false],
  [".", false],
])("%s is within class: %s", (file, expected) => {
  expect(isWithin("class", file)).toBe(expected);
});
