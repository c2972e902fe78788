import { expect } from "vitest";
import { testWith } from "../support/tools.js";
import { assignmentOf, edited, troubleOf } from "./support.js";

const test = testWith("python3");

test("a sign may touch the word before it, and a division by zero may not stand for a refusal", async () => {
  const solution = `a, b = int(input("First: ")), int(input("Second: "))
print("Cannot divide by zero." if b == 0 else f"Quotient: {a // b}")
`;
  const assignment = await assignmentOf(solution, 'inputs: { first: ["{-90..90}"], second: ["{0..4}"] }');
  expect(await troubleOf(assignment, edited(solution, ["Quotient: {", "That makes{"]))).toEqual({});
  const unchecked = edited(solution, ["Quotient:", "That makes"], ["Cannot divide by zero.", "That makes inf"]);
  expect(Object.values(await troubleOf(assignment, unchecked))).toEqual(["fail"]);
});

test("a hexadecimal number may have a prefix and either case, but no other digit", async () => {
  const solution = 'number = int(input("Number: "))\nprint(f"In hexadecimal: {number:X}")\n';
  const assignment = await assignmentOf(solution, 'inputs: { number: ["{1..4000}"] }');
  expect(await troubleOf(assignment, edited(solution, ["{number:X}", "{hex(number)}"]))).toEqual({});
  const backwards = edited(solution, ["{number:X}", "{hex(number)[:1:-1]}"]);
  expect(Object.values(await troubleOf(assignment, backwards))).toEqual(["fail"]);
});
