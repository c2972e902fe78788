import { readFileSync } from "node:fs";
import path from "node:path";
import { execa } from "execa";
import { describe, expect } from "vitest";
import { findJdk, newerJdk } from "../../src/runners/jdk.js";
import { findPython, newerPython } from "../../src/runners/python/interpreter.js";
import { minorOf } from "../../src/runners/python/versions.js";
import { zipOf } from "../classroom/zips.js";
import { testWith } from "../support/tools.js";
import { scratch } from "../support/workspace.js";
import { dice, open, play, setEnv } from "./support.js";

/** The first reason for a person to look at a program that does not build, with no newer tools on the machine. */
async function doubtOn(files) {
  setEnv({ PLAYGRADE_OTHER_TOOLS: "" });
  const opened = await open(files);
  expect(opened.problem).toMatch(/does not compile/);
  return opened.doubts[0];
}

describe("Java", () => {
  const test = testWith("javac");
  const main = (body, imports = "") =>
    `${imports}\npublic class Game { public static void main(String[] a) {\n${body}\n} }`;

  test("a course's jar and loose classes are used and seeded, but never in place of broken source", async () => {
    const folder = scratch({
      "Luck.java":
        'package cs1; public class Luck { static int n; public static String roll() { return ++n + " " + Math.random(); } }',
      "Keys.java":
        "public class Keys { static long big = 1L << 40; static String read() { return new java.util.Scanner(System.in).next(); } }",
      "Words.java": 'class Words { static String hi = "stale"; }',
    });
    await execa("javac", ["-J-XX:TieredStopAtLevel=1", "-d", ".", "Luck.java", "Keys.java", "Words.java"], {
      cwd: folder,
    });
    const compiled = (...names) =>
      Object.fromEntries(names.map((name) => [name, readFileSync(path.join(folder, name))]));
    const jar = await zipOf(compiled("cs1/Luck.class", "Words.class"));
    const game = main(
      "System.out.print(Words.hi + Keys.read() + cs1.Luck.roll());",
      "import javafx.util.Pair;\nimport lack.*;",
    );
    const files = { "Game.java": game, "lib/damaged.jar": "x", ...compiled("Keys.class") };
    const starterFiles = [path.join(scratch({ "course.jar": jar }), "course.jar")];
    const { program, notes } = await open(
      { ...files, "Words.java": 'class Words { static String hi = "hi"; }' },
      { starterFiles },
    );
    for (const fraction of [0.25, 0.5])
      expect((await play(program, ["!"], { ...dice, fractions: [fraction] })).output).toBe(`hi!1 ${fraction}`);
    expect(notes.join("\n")).toMatch(/javafx.util.Pair, which.*\n.*lack.\*, which.*\n.*course.jar, .*Keys.class/);
    setEnv({ PLAYGRADE_OTHER_TOOLS: "" });
    const broken = await open({ ...files, "course.jar": jar, "Words.java": "class Words { static String hi = 1; }" });
    expect(broken.problem).toBe("Words.java does not compile.");
    expect(broken.doubts).toEqual([expect.stringMatching(/nearly compiles.*Words.java line 1/)]);
  });

  test("dialogs and the console are played as prompts, and tests are no part of the source", async () => {
    const { program, notes, doubts, sources } = await open({
      "Game.java": main(
        `String name = showInputDialog("Name?");
        int sure = showConfirmDialog(null, new Object[] {"Hello " + name, "Sure?"}, "Title", YES_NO_OPTION);
        int cave = showOptionDialog(null, "Cave?", "", 0, 0, null, new String[] {"Left", "Right"}, null);
        showMessageDialog(null, "<html>" + sure + "<br>" + cave + System.console().readLine("%s? ", java.util.ResourceBundle.getBundle("words").getString("more")));`,
        "import static javax.swing.JOptionPane.*;",
      ),
      "resources/words.properties": "more=More",
      "GameTest.java": "import org.junit.Test; class GameTest { @Test void works() {} }",
      "GameTester.java": "class GameTester { public static void main(String[] a) {} }",
    });
    const outputs = [(await program.start(dice)).output];
    for (const line of ["Al", "n", "right", "!"]) outputs.push((await program.type(line)).output);
    expect(outputs).toEqual(["Name? ", "Hello Al\nSure? ", "Cave? ", "More? ", "1\n1!\n"]);
    expect([notes.at(-1), doubts[0]]).toEqual([expect.stringMatching(/JOptionPane/), expect.stringMatching(/dialogs/)]);
    expect(sources.map((file) => file.path)).toEqual(["Game.java"]);
  });

  test("a library that is used and missing is named", async () => {
    const files = { "Game.java": main("StdOut.println(1);", "import edu.cs.algs4.*;") };
    expect(await doubtOn(files)).toMatch(/needs edu.cs.algs4.\*, which was not handed in/);
  });

  test("source that is too new gets a newer JDK, or else the version that it needs", async ({ skip }) => {
    const usual = await findJdk();
    skip(usual.major >= 25 || !((await newerJdk(usual))?.major >= 25), "needs JDK 25 beside an older usual one");
    const files = { "Game.java": 'void main() { IO.print(List.of(IO.readln("? ")).getFirst()); }' };
    const { program, notes } = await open(files);
    expect((await play(program, ["hi"])).output).toBe("hi");
    expect(notes).toEqual([expect.stringMatching(/built with Java \d+, as it does not compile with version/)]);
    expect(await doubtOn(files)).toMatch(/needs Java 25 or later/);
  });
});

describe("C and C++", () => {
  const test = testWith("g++");

  test("C++ from Visual Studio builds, with its own functions kept", async () => {
    const { program, notes, doubts } = await open({
      "game.cpp": `#include "stdafx.h"\n#include <Windows.h>\n#include <conio.h>\n#include "inc\\DICE.h"\n
        void gotoxy(short x, short y) { COORD at = {x, y}; SetConsoleCursorPosition(GetStdHandle(STD_OUTPUT_HANDLE), at); printf("@"); }
        void main() {
          char word[9], copy[9], letter; int number;
          gotoxy(1, 2); Sleep(60000); scanf_s("%s %*d %c %d", word, 9, &letter, 1, &number);
          strcpy_s(copy, word); printf_s("%s %c %s", copy, letter, _itoa(number + Dice().faces(), word, 2));
          if (number) { /* Keeps the window open. */ _getch(); return; }
        }`,
      "inc/dice.h": "struct Dice { int Dice::faces() { return 6; } };",
    });
    expect(await program.start(dice)).toEqual({ output: "@", state: "waiting" });
    expect(await program.type("hi 0 x 3")).toEqual({ output: "hi x 1001", state: "exited" });
    for (const done of ["stdafx.h", "Windows.h", "inc/dice.h", "scanf_s", "void main", "getch"])
      expect(notes.join("\n")).toContain(done);
    expect(doubts).toEqual([]);
  });

  test("C from Windows flushes its input and reads keys", async () => {
    const { program, doubts } = await open({
      "s07.c": `#include <stdio.h>\n#include <conio.h>
        int main() { int n; char c; scanf("%d", &n); fflush(stdin); scanf("%c", &c); printf("%d%c%c", max(n, 9), c, getch()); }`,
    });
    expect(await play(program, ["4", "y", "k"])).toEqual({ output: "9yk", state: "exited" });
    expect(doubts).toEqual([expect.stringMatching(/single keys/)]);
  });

  test("a header that other compilers imply is added, and one that is not needed is left out", async () => {
    const { program } = await open({
      "a.cpp":
        '#include <unheard.h>\n#include <stdio.h>\nint main() { printf("%d", std::numeric_limits<short>::max()); }',
    });
    expect((await program.start(dice)).output).toBe("32767");
  });

  test("what stops a build is named, unless it is hopeless", async () => {
    expect(await doubtOn({ "a.c": '#include "cs50.h"\nint main() { string s; }' })).toMatch(/needs cs50.h/);
    expect(await doubtOn({ "a.c": "int main() { return roll(); }" })).toMatch(/roll is defined nowhere/);
    expect(await doubtOn({ "a.c": "#include <conio.h>\nint main() {\nreturn 0 }" })).toMatch(
      /nearly compiles.*a.c line 3/,
    );
    expect(await doubtOn({ "a.c": "int main() {\nask the player;\nroll some dice;\n" })).toBeUndefined();
  });
});

describe("Python", () => {
  const test = testWith("python3");

  test("unused imports that fail are left out, and colours and keys get stand-ins", async () => {
    const { program, notes } = await open({
      "game.py": `é = 1; import math, absent
from asyncio.windows_events import (
    NULL)
from absent import *
import winsound, msvcrt
try:
    import guarded
except ImportError:
    winsound.Beep(1, 2)
msvcrt.getch()
print(msvcrt.getch(), math.floor(é))
1 / 0`,
    });
    expect((await play(program, ["k"])).output).toMatch(/^b'k' 1\n.*game.py", line 12/s);
    expect(notes.map((note) => /imports (\S+),/.exec(note)?.[1])).toEqual([
      ...["absent", "asyncio.windows_events.NULL", "absent.*", "winsound", "msvcrt"],
    ]);
  });

  test("a package runs as it did from the top of its project", async () => {
    for (const statement of ["from hunt.words import HI", "from .words import HI"]) {
      const files = { "p/hunt/main.py": `${statement}\ninput(HI)`, "p/hunt/words.py": "HI = 'hi'" };
      const { program } = await open({ ...files, "p/tests/test_words.py": "def test_hi(): pass" });
      expect(await program.start(dice)).toEqual({ output: "hi", state: "waiting" });
    }
  });

  test("a data file is found as Windows finds it, and two versions of the game are a doubt", async () => {
    const game = 'input(open("data\\\\words.list").read())';
    const files = { "game.py": game, "game2.py": `${game}\nprint()`, "Data/Words.list": "cave" };
    const { program, doubts } = await open(files, { likeness: (text) => Number(text.includes("cave")) });
    expect(await program.start(dice)).toEqual({ output: "cave", state: "waiting" });
    expect(doubts).toEqual([expect.stringMatching(/game2.py was graded, but game.py/)]);
  });

  test("a slip or Python 2 goes to a person, and prose does not", async () => {
    const game = 'import random\ndef main():\n    n = int(input("? "))\n    if n > 1:\n        print(n)\nmain()\n';
    for (const [right, slip] of [
      ["1:", "1"],
      ['"))', '")'],
      ["        print", "print"],
      ['? "', "? "],
    ])
      expect(await doubtOn({ "a.py": game.replace(right, slip) }), slip).toMatch(/nearly compiles.*a.py line [345]/);
    expect(await doubtOn({ "a.py": 'print "hi"' })).toMatch(/Python 2/);
    expect(
      await doubtOn({ "a.py": "first ask the player\nthen roll(the dice)\nand then say who won\n" }),
    ).toBeUndefined();
  });

  test("source that is too new gets a newer Python, or else the version that it needs", async ({ skip }) => {
    const usual = await findPython();
    skip(
      minorOf(usual) >= 12 || minorOf((await newerPython(usual)) ?? usual) < 12,
      "needs Python 3.12 beside an older usual one",
    );
    const files = { "a.py": 'print(f"{"hi"}")' };
    const { program, notes } = await open(files);
    expect((await program.start(dice)).output).toBe("hi\n");
    expect(notes).toEqual([expect.stringMatching(/run with Python 3\.1[2-9]/)]);
    expect(await doubtOn(files)).toMatch(/needs Python 3.12 or later/);
  });
});
