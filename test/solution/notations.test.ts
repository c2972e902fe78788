import { expect } from "vitest";
import { testWith } from "../support/tools.js";
import { assignmentOf, edited, failures, grade, troubleOf } from "./support.js";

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

test("a decimal may have a comma, in a program or in the solution", async () => {
  const points = 'litres = int(input("Litres: "))\nprint(f"Gallons: {litres * 26.4172:,.2f}")\n';
  const commas = edited(points, [':,.2f}")', ':,.2f}".translate({44: 46, 46: 44}))']);
  for (const [solution, program] of [
    [points, commas],
    [commas, points],
  ]) {
    const assignment = await assignmentOf(solution, 'inputs: { litres: ["{1..90}"] }');
    expect(await troubleOf(assignment, program)).toEqual({});
    expect(await troubleOf(assignment, edited(program, ["26.4172", "26.4"]))).toEqual({ gallons: "fail" });
  }
});

test("a comma between two coordinates is no decimal comma", async () => {
  const solution = `x, y = int(input("X: ")), int(input("Y: "))
print(f"Mirrored to {y} and {x}, at a distance of {(x * x + y * y) ** 0.5:.1f}")
`;
  const assignment = await assignmentOf(solution, 'inputs: { x: ["{1..9}"], y: ["{1..9}"] }');
  expect(await troubleOf(assignment, edited(solution, ["{y} and {x}", "({y},{x})"]))).toEqual({});
});

test("a word that is worked out is wrong even if the solution never prints the program's", async () => {
  const solution = `number, numeral = int(input("Number: ")), ""
if number > 39:
    print("Too large.")
else:
    for worth, sign in [(10, "X"), (9, "IX"), (5, "V"), (4, "IV"), (1, "I")]:
        numeral, number = numeral + sign * (number // worth), number % worth
    print("The numeral is", numeral)
`;
  const assignment = await assignmentOf(solution, 'inputs: { number: ["{1..45}"] }');
  const program = edited(solution, ["The numeral is", "It is"], ["Too large.", "It is invalid"]);
  expect(await troubleOf(assignment, program)).toEqual({});
  const { "the-numeral-is": told } = failures(await grade(assignment, edited(program, ['(4, "IV"), ', ""])));
  expect(told).toMatch(/shows X*IIII in "It is X*IIII", but the solution shows X*IV/);
});

test("a code of a word's letters and their counts is one value", async () => {
  const solution = `from itertools import groupby
print("Packed:", "".join(f"{letter}{len(list(run))}" for letter, run in groupby(input("Word: "))))
`;
  const assignment = await assignmentOf(solution, "inputs: { word: [aaabcc, bookkeeper, aabaaa, zz, hmmmmmmmmmm] }");
  expect(await troubleOf(assignment, edited(solution, ["Packed:", "It packs to"]))).toEqual({});
  expect(await troubleOf(assignment, edited(solution, ["len(list(run))", "len(list(run)) % 10"]))).toEqual({
    packed: "fail",
  });
});

test("numbers with exponents agree to the fewer digits, however small they are", async () => {
  const solution = "print(f\"Force: {6.673e-11 * float(input('Mass: ')):.3e} N\")\n";
  const assignment = await assignmentOf(solution, 'inputs: { mass: ["{1..900}", "5.97e24", "9.11e-31"] }');
  expect(await troubleOf(assignment, edited(solution, ["Force:", "It is"], [".3e", ".6E"]))).toEqual({});
  expect(await troubleOf(assignment, edited(solution, ["e-11", "e-12"]))).toEqual({ "force-e-n": "fail" });
});

test("a table with no input may have any layout, and its long numbers must be right to the last digit", async () => {
  const solution = "product = 1\nfor n in range(1, 26):\n    product *= n\n    print(n, product)\n";
  const assignment = await assignmentOf(solution, "inputs: {}");
  const program = edited(solution, ["n, product", 'f"The factorial of {n} is {product:,.0f}."'], [",.0f", ","]);
  expect(await troubleOf(assignment, program)).toEqual({});
  expect(await troubleOf(assignment, edited(program, ["{product:,}", "{product:,.0f}"]))).toEqual({ values: "fail" });
});

test("fixed text with no input is an attempt, and differs only in its wording", async () => {
  const solution = 'print("Twinkle, twinkle, little star,")\nprint("How I wonder what you are!")\n';
  const assignment = await assignmentOf(solution, "inputs: {}");
  expect((await grade(assignment, solution)).score).toBe(100);
  expect(Object.keys(failures(await grade(assignment, edited(solution, ["wonder", "wander"]))))).toEqual(["wording"]);
});

test("answers of true and false may have labels of the program's own", async () => {
  const solution = `n = int(input("Number: "))
for divisor in (2, 3, 5):
    print(f"Is {n} divisible by {divisor}?", n % divisor == 0)
`;
  const assignment = await assignmentOf(solution, 'inputs: { number: ["{1..60}"] }');
  const program = edited(solution, ["Is {n} divisible by {divisor}?", "By {divisor}:"]);
  expect(await troubleOf(assignment, program)).toEqual({});
  expect(Object.values(await troubleOf(assignment, edited(program, ["== 0", "== 0 and n < 31"])))).toContain("fail");
});

test("text in signs may have any label, and must be right to the sign", async () => {
  const solution = `codes = dict(s="...", o="---", t="-", e=".", a=".-")
print("Morse:", " ".join(codes.get(letter, "/") for letter in input("Message: ")))
`;
  const assignment = await assignmentOf(
    solution,
    "inputs: { message: [sos, to see, to sea, a toast, east, eat oats] }",
  );
  const program = edited(solution, ["Morse:", "In code that is"]);
  expect(await troubleOf(assignment, program)).toEqual({});
  expect(await troubleOf(assignment, edited(program, ['a=".-"', 'a="-."']))).toEqual({ morse: "fail" });
});

test("a last decimal that errs both ways is left to a person", async () => {
  const solution = 'part = int(input("Bill: ")) / 7\nprint(f"Three shares: {3 * part:.2f}")\n';
  const assignment = await assignmentOf(solution, 'inputs: { bill: ["{1..900}"] }');
  expect(await troubleOf(assignment, edited(solution, ["3 * part", "3 * round(part, 2)"]))).toEqual({
    "three-shares": "review",
  });
});
