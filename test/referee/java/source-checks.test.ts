import { describe, expect, test } from "vitest";
import { grader } from "../../../src/games/target-practice/checks/index.js";
import { checkAuthorComments } from "../../../src/referee/java/author-comments.js";
import { checkMethodHeaders } from "../../../src/referee/java/method-headers.js";
import { useOf } from "../../../src/referee/java/result-use.js";
import { parseJava } from "../../../src/referee/java/source.js";
import { Ledger } from "../../../src/referee/ledger.js";

const parse = (text) => parseJava([{ path: "src/Project6.java", text }]);
const faultOf = (ledger, check) => ledger.verdictOn(check).faults[0]?.message ?? "none";

test.each([
  ["/** twice: doubles x */ @Deprecated static int twice(int x) { return 2 * x; }", /none/],
  ["// int twice(int x)\n// doubles a number\nint twice(int x) { return 2 * x; }", /none/],
  ["int twice(int x) { /* twice doubles */ return 2 * x; }", /no comment above/],
  ['String s = "/* twice doubles */";\nint twice(int x) { return 2 * x; }', /no comment above/],
  ["int y; // twice doubles\nint twice(int x) { return 2 * x; }", /no comment above/],
  ["/* doubles a number */ int twice(int x) { return 2 * x; }", /does not give its name/],
  ["/*** int twice(int x) ***/ int twice(int x) { return 2 * x; }", /does not say what it does/],
])("method headers: %j", async (method, expected) => {
  const ledger = new Ledger();
  checkMethodHeaders(ledger, "headers", await parse(`class A {\npublic static void main(String[] a) {}\n${method}\n}`));
  expect(faultOf(ledger, "headers")).toMatch(expected);
});

test("a header with a description and no name earns half", async () => {
  const ledger = new Ledger();
  const methods =
    "/* doubles it */ int twice(int x) { return 2 * x; }\n// half: halves it\nint half(int x) { return x / 2; }";
  checkMethodHeaders(ledger, "headers", await parse(`class A {\n${methods}\n}`));
  expect(ledger.verdictOn("headers").faults[0].credit).toBe(0.75);
});

test.each([
  ["int x = roll(); print(x);", "used"],
  ["helper();", "used"],
  ["roll();", "discarded"],
  ["int x = roll();", "discarded"],
  ['// roll();\nprint("roll()");', "never called"],
])("a method's result in %j is %s", async (body, use) => {
  const source = await parse(
    `class A { int roll() { return 1; } void helper() { print(roll()); } void main() {\n${body}\n} }`,
  );
  expect(useOf(source, "roll")).toBe(use);
});

test.each([
  ["// By Partner Álpha and P. Beta\nclass A {}", /none/],
  ["package p;\n/** alpha, beta */\nclass A {}", /none/],
  ['// By Partner Alpha\nclass A { String s = "Beta"; }', /does not name Partner Beta/],
  ["class A { // Alpha and Beta\n}", /does not start with a comment/],
])("authors: %j", async (text, expected) => {
  const ledger = new Ledger();
  checkAuthorComments(ledger, "authors", (await parse(text)).files, ["Partner Alpha", "Partner Beta"]);
  expect(faultOf(ledger, "authors")).toMatch(expected);
});

describe("Target Practice", () => {
  const arrays = "Target[] t = new Target[5]; Cannon c[] = new Cannon[5]; t[0] = null; c[0] = null;";
  test.each([
    ["system-exit", "System.exit(0);", /none/],
    ["system-exit", '/* System.exit(0); */ print("System.exit(0)");', /never calls/],
    ["system-exit", "System.exit(1);", /line 1 has System.exit\(1\)/],
    ["uses-arrays", `${arrays} /* ArrayList<Target> */ List<String> log;`, /none/],
    [
      "uses-arrays",
      "Target[] t = new Target[5]; Cannon[] c = new Cannon[5]; c[0] = null; List<Target> all;",
      /uses List/,
    ],
    ["uses-arrays", 'print("new Target[5]");', /makes no array/],
  ])("%s: %j", async (check, body, expected) => {
    const referee = Object.assign(new Ledger(), { brief: { starterFiles: [] }, nameOf: (name) => name });
    grader.readSource(referee, await parse(`class A { void main() { ${body} } }`));
    expect(faultOf(referee, check)).toMatch(expected);
  });
});
