import { existsSync, writeFileSync } from "node:fs";
import path from "node:path";
import { describe, expect } from "vitest";
import { findJdk } from "../../src/runners/jdk.js";
import { testWith } from "../support/tools.js";
import { scratch } from "../support/workspace.js";
import { dice, javaMenu, open, play, pythonMenu, setEnv } from "./support.js";

// Each program answers a letter with one line: `p` a pair of dice on one line, `o` a die of its own seed, `h` a die by
// way of two callers, `r` a die at each of 12 depths, `s` a shuffle, `m` 5,000 dice, and `u` a draw with no bound.
const cBody = (shuffle) => `
  int die(void) { return rand() % 6; }
  void deep(int depth) { printf("%d ", die()); if (depth > 1) deep(depth - 1); }
  int main(void) {
    char word; int at; srand(42); printf("%d?", die());
    while (scanf(" %c", &word) == 1) {
      if (word == 'p') { printf("%d ", rand() % 6); printf("%d", rand() % 6); }
      if (word == 'o') { srand(42); printf("%d", rand() % 6); }
      if (word == 'h') { printf("%d ", die()); printf("%d", die()); }
      if (word == 'r') deep(12);
      if (word == 's') { int cards[] = {0, 1, 2, 3}; ${shuffle} for (at = 0; at < 4; at++) printf("%d", cards[at]); }
      if (word == 'm') { for (at = 0; at < 4999; at++) die(); printf("%d", die()); }
      if (word == 'u') printf("%d", rand());
    }
  }`;

const programs = {
  Java: {
    "Game.java": `import java.util.*; public class Game {
      static Random dice = new Random();
      static int die() { return (int) (Math.random() * 6); }
      static void say(Object value) { System.out.print(value); }
      static void deep(int depth) { say(die() + " ");
        if (depth > 1) deep(depth - 1); }
      public static void main(String[] args) {
        say(die() + "?");
        for (Scanner in = new Scanner(System.in); ; ) {
          char word = in.nextLine().charAt(0);
          if (word == 'p') say(dice.nextInt(6) + " " + dice.nextInt(6));
          if (word == 'o') say(new Random(42).nextInt(6));
          if (word == 'h') { say(die() + " ");
            say(die()); }
          if (word == 'r') deep(12);
          if (word == 's') { List<Integer> cards = Arrays.asList(0, 1, 2, 3); Collections.shuffle(cards); cards.forEach(Game::say); }
          if (word == 'm') { for (int at = 0; at < 4999; at++) die(); say(die()); }
          if (word == 'u') say(Math.abs(dice.nextInt()));
        }
      }
    }`,
  },
  Python: {
    "game.py": `import random
def die(): return random.randint(0, 5)
def say(*values): print(*values, end="")
def deep(depth):
    say(die(), "")
    if depth > 1: deep(depth - 1)
say(f"{die()}?")
while True:
    word = input()
    if word == "p": say(random.randrange(6), random.choice(range(6)))
    if word == "o": say(random.Random(42).randrange(6))
    if word == "h": say(die(), die())
    if word == "r": deep(12)
    if word == "s": cards = list("0123"); random.shuffle(cards); say("".join(cards))
    if word == "m": say([sum(die() for _ in "1") for _ in range(5000)][-1])
    if word == "u": say(random.random())
`,
  },
  C: {
    "game.c": `#include <stdio.h>\n#include <stdlib.h>\n${cBody(
      "for (at = 3; at > 0; at--) { int to = rand() % (at + 1), new = cards[to]; cards[to] = cards[at]; cards[at] = new; }",
    )}`,
  },
  "C++": {
    "game.cpp": `#include <algorithm>\n#include <cstdio>\n#include <cstdlib>\n${cBody("std::random_shuffle(cards, cards + 4);")}`,
  },
};

const tools = { Java: "javac", Python: "python3", C: "g++", "C++": "g++" };

const face = (value, faces = 6) => (value + 0.5) / faces;
const any = (...fractions) => [{ sites: ["*"], fractions }];
const distinct = (draws, key) => new Set(draws.map((draw) => draw[key])).size;

describe.each(Object.entries(programs))("%s", (language, files) => {
  const test = testWith(tools[language]);

  test("draws are listed, named and supplied", async () => {
    const { program } = await open(files, { steerable: true });
    const words = [..."pohrsu"];
    const game = async (luckAt, index = 0) => {
      const replies = [await program.start({ seed: 1, index, luck: luckAt(0) })];
      for (const [at, word] of words.entries()) replies.push(await program.type(word, luckAt(at + 1)));
      return replies;
    };
    const natural = await game(() => []);
    const [, pair, own, helper, deep, shuffle, unbounded] = natural.map(({ draws }) => draws);
    expect(await game(() => undefined)).toEqual(natural.map(({ output, state }) => ({ output, state })));
    expect(natural[1].output).toBe(pair.map(({ fraction }) => Math.floor(fraction * 6)).join(" "));
    expect([pair, own, shuffle, unbounded].map((draws) => draws.map(({ faces }) => faces))).toEqual([
      [6, 6],
      [6],
      [4, 3, 2],
      [0],
    ]);
    const counts = [pair, helper, deep].map((draws) => [distinct(draws, "site"), distinct(draws, "place")]);
    const onOneLine = language === "Java" && (await findJdk()).major === 8 ? 1 : 2;
    expect(counts.flat()).toEqual([onOneLine, onOneLine, 2, 1, 2, 1]);
    expect(await game((at) => any(...natural[at].draws.map(({ fraction }) => fraction)), 7)).toEqual(natural);

    const say = async (word, luck) => (await program.type(word, luck)).output;
    expect((await program.start({ ...dice, luck: any(face(5), face(4), face(3), face(2)) })).output).toBe("5?");
    expect([await say("o"), await say("p"), await say("s", any(0, 0, 0))]).toEqual(["4", "3 2", "1230"]);
    const byPlace = { sites: [helper[0].place], fractions: [face(1), face(2)] };
    expect(await say("h", [...any(0, 0), byPlace, { sites: [helper[1].site], fractions: [face(5)] }])).toBe("1 5");
    expect(await say("o", [...any(face(1)), { sites: [own[0].site], fractions: [] }])).toBe(natural[2].output);

    const many = await program.type("m", any(...Array(4999).fill(0), face(3)));
    expect([many.output, many.draws.length, distinct(many.draws, "site")]).toEqual(["3", 4000, 1]);
    expect((await program.type("p")).draws).toHaveLength(2);
    if (language === "Python") return;

    for (const faces of [6, 52, 1000]) {
      const fractions = [0, 1 / faces, 0.5, 1 - 2 ** -53];
      await program.type("x", [{ sites: ["*"], fractions, faces }]);
      for (let at = 0; at < 10; at++) {
        const { output, draws } = await program.type("u");
        const wanted = Math.floor((fractions[at] ?? draws[0].fraction) * faces);
        expect([output % faces, Math.floor((output / 2 ** 31) * faces)]).toEqual([wanted, wanted]);
        expect(draws[0]).toMatchObject({ faces: 0, fraction: output / 2 ** 31 });
      }
    }
  });

  const expectSteered = async (settings) => {
    const { program } = await open(files, { steerable: true, ...settings });
    await program.start({ ...dice, luck: [] });
    const { output, draws } = await program.type("m", any(...Array(5000).fill(face(2))));
    expect([output, draws.length]).toEqual(["2", 4000]);
    return draws[0];
  };

  testWith(tools[language], "bwrap")(
    "a draw has the same names in the sandbox and as another user",
    async ({ skip }) => {
      const draw = await expectSteered({ sandboxed: true });
      if (process.getuid() !== 0) skip("needs root");
      setEnv({ PLAYGRADE_RUN_AS: "nobody" });
      expect(await expectSteered({})).toEqual(draw);
    },
  );
});

const diesOnce = {
  javac: (mark) =>
    javaMenu({
      go: `say(new Random().nextInt(6)); in.nextLine();
        if (new File("${mark}").delete()) Runtime.class.getMethod("halt", int.class).invoke(Runtime.getRuntime(), 0);
        say(new Random().nextInt(6));`,
    }),
  python3: (mark) =>
    pythonMenu({
      go: `random.random(); input(); os.path.exists("${mark}") and (os.remove("${mark}"), os.kill(os.getpid(), 9)); print(random.randrange(6))`,
    }),
};

for (const [tool, filesFor] of Object.entries(diesOnce)) {
  testWith(tool)(`a lost game is played again with the same luck (${tool})`, async () => {
    const mark = path.join(scratch(), "mark");
    const { program } = await open(filesFor(mark), { steerable: true });
    const game = async () => {
      await play(program, [], { ...dice, luck: any(0, 0) });
      await program.type("go", any(face(1), face(4)));
      return program.type("on");
    };
    const unbroken = await game();
    writeFileSync(mark, "");
    expect([await game(), existsSync(mark), unbroken.output]).toEqual([unbroken, false, "4\n"]);
  });
}
