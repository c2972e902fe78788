import path from "node:path";
import { expect } from "vitest";
import { unreachedLines } from "../../src/authoring/examine/unreached.js";
import { DEFAULT_LIMITS } from "../../src/runners/limits.js";
import { testWith } from "../support/tools.js";
import { scratch } from "../support/workspace.js";

const JAVA = `import java.util.*;
public class Main {
  enum Suit { RED(1), BLACK(2); Suit(int n) {} }
  record Card(int rank) { int twice() { return rank * 2; } } // never
  static final int[] TABLE = { 1, 2 };
  Main() { this(1); }
  Main(int n) { super(); }
  static int sign(int n) throws Exception {
    if (n < 0) return -1; // never
    else if (n == 0) return 0; // never
    else return 1;
  }
  public static void main(String[] args) throws Exception {
    int n;
    Comparator<String> order = new Comparator<>() { public int compare(String a, String b) { return 0; } };
    outer: do n = sign(4); while (n < 0);
    switch (n) {
      case 1 -> System.out.println("one");
      default -> throw new Error("}"); // never
    }
    try (Scanner in = new Scanner("")) { n++; }
    catch (RuntimeException e) { n--; } // never
  }
}`;

const CPP = `#include <cstdio>
#define TWICE(x) ((x) * 2)
constexpr int one() { return 1; }
struct Purse {
  int coins;
  Purse(int n) : coins(n) {}
  int count() const { return coins; }
  void spend() { coins--; } // never
};
int main() {
  Purse purse{one()};
  int table[] = {1, 2};
  for (int n : table)
    if (n > 2)
      purse.spend(); // never
  switch (purse.count()) {
    case 1: std::puts("one"); break;
    default: std::puts("many"); // never
  }
}`;

const PYTHON = `"""Prints one."""
import functools
@functools.cache
def name(n: int) -> str:
    """Its name."""
    if n > 1: return "many"  # never
    names = {
        1: "one",
    }
    return \\
        names[n]
def unused():
    print("none")  # never
for _ in range(100000):
    word = name(1)
print(word)
`;

async function unreachedIn(name: string, text: string, output: string) {
  const solution = { inputs: [], optional: [], maxTurns: 1, limits: DEFAULT_LIMITS, starterFiles: [] };
  const lines = await unreachedLines({
    solution: { ...solution, path: path.join(scratch({ [name]: text }), name) },
    sources: [{ path: name, text }],
    games: [{ turns: [{ output, draws: [] }], ended: true }],
    sandboxed: false,
  });
  return lines?.map((line) => line.text);
}

for (const [tool, name, text] of [
  ["javac", "Main.java", JAVA],
  ["g++", "main.cpp", CPP],
  ["python3", "main.py", PYTHON],
] as const) {
  testWith(tool)(`the lines of ${name} that never run are found`, async () => {
    const never = text.split("\n").filter((line) => line.endsWith("never"));
    expect(await unreachedIn(name, text, "one\n")).toEqual(never.map((line) => line.trim()));
  });
}

testWith("python3")("nothing is claimed of a copy that plays another game", async () => {
  expect(await unreachedIn("main.py", PYTHON, "two\n")).toBeUndefined();
});
