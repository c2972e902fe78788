import { expect, test } from "vitest";
import { showBounds } from "../../src/runners/java/bounds.js";
import { blankOut, operandEnd } from "../../src/runners/operands.js";
import { testWith } from "../support/tools.js";
import { dice, javaMenu, open, play, pythonMenu } from "./support.js";

const steerable = { steerable: true };

/**
 * `cases` are `[expression, ...faces]`, which `filesFor` prints a line each. Expects those faces, the values of the
 * program as it was written, and the same values from the listed fractions in another game.
 */
async function expectFaces(cases, filesFor) {
  const files = filesFor(cases.map(([expression]) => expression));
  const plain = await play((await open(files)).program, ["go"]);
  expect(plain.state).toBe("exited");
  const { program } = await open(files, steerable);
  const { output, draws } = await play(program, ["go"], { ...dice, luck: [] });
  expect(draws.map(({ faces }) => faces)).toEqual(cases.flatMap(([, ...faces]) => faces));
  const rounded = (text) => text.replace(/(\.\d{5})\d+/g, "$1");
  expect(rounded(output)).toBe(rounded(plain.output));
  const luck = [{ sites: ["*"], fractions: draws.map(({ fraction }) => fraction) }];
  expect(await play(program, ["go"], { seed: 2, index: 0, luck })).toMatchObject({ output, draws });
  return { program, draws };
}

test.each([
  ["6", " + 1"],
  ["(hi - lo + 1)", " - 1"],
  ["cards.size()", "; f()"],
  ["sizeof(a)", " - 1"],
  ["sizeof(int)", " * 2"],
  ["(int)v.size()", ""],
  ["(Count) deck->left[f(1)]--", " + 1"],
  ["static_cast<int>(n)", " > (1)"],
  ["n", " < 3 && m > (2)"],
  ["*size", " * 2"],
  ["1'000", ""],
  ["')'", ")"],
  ["1e+2f", "+1"],
  ["(n)", " != 0"],
])("the operand %s ends before '%s'", (operand, rest) => {
  expect(operandEnd(blankOut(` ${operand}${rest}`), 0)).toBe(operand.length + 1);
});

test("Java's strings, comments and lines stay as they are", () => {
  const untouched = 'say("Math.random() * 6"); // x = Math.random() * 6\nchar quote = \'"\';';
  expect(showBounds(untouched)).toBe(untouched);
  expect(showBounds("x = Math.random()\n*\n6;\ny();").split("\n")[3]).toBe("y();");
});

const C_CASES = [
  ["rand() % 6 + 1", 6],
  ["1 + rand()\n% /* sides */ (hi - 1)", 8],
  ["rand() % SUM", 5],
  ["ROLL(2 + 1)", 2],
  ["random() % sizeof(word)", 9],
  ["(int) rand() % -4", 4],
  ["rand() % 3u - 5 > 0", 3],
  ["rand() % hi++", 9],
  ["hi - rand() % 7 % 2", 7],
  ["100 / rand() % 6", 0],
  ["!rand() % 2", 0],
  ["(char) rand() % 6", 0],
  ["rand() % 4000000000L", 0],
  ['sizeof "rand() % 6"'],
  ["__LINE__"],
];
const cProgram = (expressions, preamble = "") => `#include <stdio.h>\n#include <stdlib.h>
  #define SUM 5 + 1
  #define ROLL(n) (rand() % n)
  ${preamble}
  int main() { char word[9]; int hi = 9; scanf("%s", word);
    ${expressions.map((expression) => `printf("%f\\n", (double) (${expression}));`).join("\n")} }`;

testWith("g++")("C shows the bounds of remainders", async () => {
  await expectFaces(C_CASES, (expressions) => ({ "game.c": cProgram(expressions) }));
});

testWith("g++")("C++ shows the bounds of remainders, distributions and shuffles", async () => {
  const cases = [
    ...C_CASES,
    ["std::rand() % cards.size()", 4],
    ["rand() % Deck::SIZE", 52],
    ["gen() % 10", 10],
    ["uniform_int_distribution<>(-2, 3)(gen)", 6],
    ["std::uniform_int_distribution(1L, 4L)(device)", 4],
    ["uniform_int_distribution<size_t>{0, 2}(gen)", 3],
    ["uniform_real_distribution<double>(1, 3)(gen)", 0],
    ["bernoulli_distribution(0.3)(gen)", 0],
    ["bernoulli_distribution()(gen)", 2],
    ["discrete_distribution<int>({2, 1, 3})(gen)", 0],
    ["shuffle(cards.begin(), cards.end(), gen), order()", 4, 3, 2],
    ["random_shuffle(cards.begin(), cards.end()), order()", 4, 3, 2],
    ["ranges::shuffle(cards, mt19937(1)), order()", 4, 3, 2],
    ["Deck().shuffle()"],
    ["bind(uniform_int_distribution<int>(1, 6), gen)()", 6],
    ["bind(uniform_int_distribution<int>(1, 6), gen)()", 6],
  ];
  const preamble = `#include <algorithm>\n#include <functional>\n#include <random>
    using namespace std; mt19937 gen; random_device device; vector<int> cards{1, 2, 3, 4};
    struct Deck { static const int SIZE = 52; int shuffle() { return 1; } };
    int order() { return cards[0] * 100 + cards[1] * 10 + cards[2]; }`;
  const { draws } = await expectFaces(cases, (expressions) => ({ "game.cpp": cProgram(expressions, preamble) }));
  // Each shuffle is one place, and every other draw has its own.
  expect(new Set(draws.map(({ place }) => place)).size).toBe(draws.length - 6);
});

testWith("g++")("the original source decides what compiles, and runs if the rewritten one does not", async () => {
  const clash = await open({ "game.cpp": `int playgrade;\n${cProgram(["rand() % 6"])}` }, steerable);
  expect((await play(clash.program, ["go"], { ...dice, luck: [] })).draws).toMatchObject([{ faces: 0 }]);
  const unincluded = await open({ "game.cpp": "int main() { std::uniform_int_distribution<> die; }" }, steerable);
  expect(unincluded.details.join("\n")).toMatch(/'uniform_int_distribution' is not a member/);
  const own = await open(
    { "game.c": 'int open, write; int random() { return 7; } int main() { printf("%d", random() % 4); }' },
    steerable,
  );
  expect(await own.program.start({ ...dice, luck: [] })).toEqual({ output: "3", state: "exited", draws: [] });
});

testWith("javac")("each of Java's draws is listed once, with its bound", async () => {
  const cases = [
    ["(int) (Math.random() * 6) + 1", 6],
    ["1 + Math.random() * (word.length() + 1)", 3],
    ["(int) (word.length() * Math.random())", 2],
    ["new Random(1).nextDouble() * 10.0", 10],
    ["Math.random() * own.nextInt(1, 2)", 1, 1],
    ["Math.random() * 2.5", 0],
    ["(int) Math.random() * 6", 0],
    ["12 / Math.random() * 6", 0],
    ['new Scanner("0.5").nextDouble() * 6'],
    ...[
      "own",
      "new Random()",
      "java.util.concurrent.ThreadLocalRandom.current()",
      "new java.security.SecureRandom()",
    ].flatMap((random) => [
      [`${random}.nextInt(3, 9)`, 6],
      [`${random}.nextLong(7)`, 7],
      [`${random}.nextBoolean()`, 2],
      [`${random}.nextFloat()`, 0],
      [`Math.abs(${random}.nextInt())`, 0],
      [`${random}.ints(2, 1, 7).sum()`, 6, 6],
      [`${random}.ints(0, 5).limit(1).sum()`, 5],
    ]),
    ["new SplittableRandom(1).nextInt(8)", 8],
  ];
  // JDK 8 has the two-argument forms on ThreadLocalRandom alone.
  const isModern = (await open(javaMenu({ go: "new Random().nextLong(7);" }))).program !== undefined;
  const usable = cases.filter(([expression]) => isModern || !/nextLong|nextInt\(\d, /.test(expression));
  const say = (expressions) => expressions.map((expression) => `say(${expression});`).join("\n");
  await expectFaces(usable, (expressions) => javaMenu({ go: say(expressions) }, "static Random own = new Random(42);"));
  const clash = await open(javaMenu({ go: "int playgrade; say(Math.random() * 6);" }), steerable);
  expect((await play(clash.program, ["go"], { ...dice, luck: [] })).draws).toMatchObject([{ faces: 0 }]);
});

testWith("python3")("each of Python's draws is listed once, with its bound", async () => {
  const cases = ["random", "own", "random.SystemRandom()"].flatMap((random) => [
    [`${random}.randint(1, 5)`, 5],
    [`${random}.sample(range(9), 2)`, 9, 8],
    [`${random}.choices("abc", k=2)`, 3, 3],
    [`${random}.choices("ab", [1, 3])`, 0],
    [`${random}.getrandbits(1)`, 2],
    [`${random}.randrange(10**12)`, 10 ** 12],
    [`${random}.uniform(1, 2)`, 0],
  ]);
  const say = (expressions) => expressions.map((expression) => `print(${expression})`).join("; ");
  await expectFaces(cases, (expressions) => pythonMenu({ go: say(expressions) }, "own = random.Random(42)"));
});
