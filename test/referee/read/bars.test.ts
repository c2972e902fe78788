import { expect, test } from "vitest";
import { BAR_WORD, hasBars, withBarCounted } from "../../../src/referee/read/bars.js";

test.each([
  ["Monday: ****", `Monday: ${BAR_WORD} 4`],
  ["#7 |### (30)", `#7 |${BAR_WORD} 3 (30)`],
  ["  * * *", `  ${BAR_WORD} 3`],
  ["Day 1 *** 30 (goal met)", `Day 1 ${BAR_WORD} 3 30 (goal met)`],
  ["*** Chart ***", "*** Chart ***"],
  ["3 * 4 = 12", "3 * 4 = 12"],
  ["Store #2", "Store #2"],
])("%j is read as %j", (line, counted) => {
  expect(withBarCounted(line)).toBe(counted);
});

test("bars count only where their lengths vary and no number gives them", () => {
  const lines = (after: string) => [1, 2, 3, 4, 5].map((length) => `Day: ${"*".repeat(length)}${after}`);
  expect([lines(""), lines(" 12"), lines("").slice(1)].map(hasBars)).toEqual([true, false, false]);
});
