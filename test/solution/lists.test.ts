import { expect } from "vitest";
import { testWith } from "../support/tools.js";
import { assignmentOf, edited, failures, grade } from "./support.js";

const test = testWith("python3");

test("a wrong row of a table is shown beside its own row, and cents that are cut off are a fault", async () => {
  const solution = `owed = int(input("Loan: ")) * 100
for month in range(1, 25):
    interest = round(owed * 0.00071)
    owed += interest - 400
    print(f"{month:4} {interest / 100:8.2f} {owed / 100:8.2f}")
`;
  const assignment = await assignmentOf(solution, 'inputs: { loan: ["{100..900}"] }');
  const [told, ...others] = Object.values(failures(await grade(assignment, edited(solution, ["round(", "int("]))));
  expect(others).toEqual([]);
  expect(told).toMatch(/ in "(\d+) [^"]*", but the solution shows \S+ in "\1 /);
});

test("a list that lacks its last number is not called missing", async () => {
  const solution = `n = int(input("Start: "))
steps = [n]
while n > 1:
    n = 3 * n + 1 if n % 2 else n // 2
    steps.append(n)
print("Sequence:", *steps)
print("Steps:", len(steps) - 1)
`;
  const assignment = await assignmentOf(solution, 'inputs: { start: ["{3..26}"] }');
  const wrapped = "for at in range(0, len(steps) - 1, 8):\n    print(*steps[:-1][at : at + 8])";
  const { sequence } = failures(await grade(assignment, edited(solution, ['print("Sequence:", *steps)', wrapped])));
  expect(sequence).toContain("does not show that 1 there");
});
