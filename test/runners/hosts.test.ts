import { chmodSync, mkdirSync, symlinkSync } from "node:fs";
import path from "node:path";
import { execa } from "execa";
import { describe, expect, onTestFinished, vi } from "vitest";
import { canWatch } from "../../src/runners/processes/system-calls.js";
import { findPython } from "../../src/runners/python/interpreter.js";
import { testWith } from "../support/tools.js";
import { root, scratch } from "../support/workspace.js";
import { codeOf, dice, open, play, pythonMenu, setEnv } from "./support.js";

vi.mock("../../src/runners/processes/system-calls.js", { spy: true });

function hideProc() {
  vi.mocked(canWatch).mockReturnValue(false);
  onTestFinished(() => vi.mocked(canWatch).mockRestore());
}

/** Puts a shell script of that name first on the PATH. */
function shadow(name: string, script: string) {
  const folder = scratch({ [name]: `#!/bin/sh\n${script}\n` });
  chmodSync(path.join(folder, name), 0o755);
  setEnv({ PATH: `${folder}:${process.env.PATH}` });
}

/** Each of `words` makes the program read a line with no prompt, which nothing but its host could tell, and echo it. */
async function expectSilentReads(program, words: string[]) {
  for (const word of words) {
    expect(await play(program, [word]), word).toEqual({ output: "", state: "waiting" });
    expect(await program.type("7"), word).toEqual({ output: "7", state: "exited" });
    // This one is abandoned.
    await play(program, [word]);
  }
}

const CPP_GAME = `#include <chrono>\n#include <cstdio>\n#include <cstdlib>\n#include <fstream>\n#include <iostream>
  #include <random>\n#include <unistd.h>
  int main() {
    char word = getchar(), line[9]; int n = 0; getchar();
    if (word == 'c') std::cin >> n;
    if (word == 's') { fflush(stdin); scanf("%d", &n); }
    if (word == 'g') n = atoi(fgets(line, 9, stdin));
    if (word == 'r') { read(0, line, 9); n = atoi(line); }
    if (word == 'u') { std::ios::sync_with_stdio(false); std::cin >> n; }
    if (word == 'f') { std::ifstream in("/dev/stdin"); in >> n; }
    if (word == 'h') for (volatile int spin = 0; ; spin = 1) {}
    if (word == 't') throw 1;
    if (word == 'd') { std::random_device device; n = std::uniform_int_distribution<>(0, 999999)(device); }
    if (word == 'n') n = std::chrono::system_clock::now().time_since_epoch().count() % 1000003;
    std::cout << n;
  }`;

describe("without /proc or mkfifo", () => {
  const compilers = { "g++": "", "clang++": "-stdlib=libc++ -fuse-ld=lld -Qunused-arguments" };
  for (const [compiler, flags] of Object.entries(compilers)) {
    testWith(compiler)(`a C++ program built by ${compiler} says when it reads and hangs, and is seeded`, async () => {
      hideProc();
      shadow("mkfifo", "exit 1");
      if (flags) shadow("g++", `exec ${compiler} ${flags} "$@"`);
      const { program } = await open({ "game.cpp": CPP_GAME }, { steerable: true, limits: { replySeconds: 0.2 } });
      // LLVM's ifstream waits for a full buffer, even at a terminal.
      await expectSilentReads(program, [..."csgru", ...(flags ? [] : ["f"])]);
      expect((await play(program, ["h"])).state).toBe("hung");
      expect((await play(program, ["t"])).problem).toBe("it threw int");
      for (const word of "dn") {
        const outputs = [];
        for (const index of [0, 1, 0]) outputs.push((await play(program, [word], { seed: 1, index })).output);
        expect([outputs[0] === outputs[1], outputs[0] === outputs[2]], word).toEqual([false, true]);
      }
      const luck = [{ sites: ["*"], fractions: [0.25] }];
      expect(await play(program, ["d"], { ...dice, luck })).toMatchObject({
        output: "250000",
        draws: [{ faces: 1e6 }],
      });
    });
  }

  testWith("clang++")("a C program built by clang may take the library's names for its own", async () => {
    hideProc();
    shadow("gcc", 'exec clang -fuse-ld=lld -Qunused-arguments "$@"');
    const game = `#include <stdio.h>\nint close, read; char line[9]; wait(int n) { return n; }
      void main() { gets(line); gets(line); printf("%d", wait(atoi(line))); }`;
    await expectSilentReads((await open({ "game.c": game }, { steerable: true })).program, ["go"]);
  });

  const reads = {
    input: 'print(input(), end="")',
    line: "sys.stdout.write(sys.stdin.readline()[:-1])",
    raw: "os.write(1, os.read(0, 9)[:-1])",
    zero: 'print(open(0).readline()[:-1], end="")',
    named: 'print(open("/dev/stdin").readline()[:-1], end="", file=open("/dev/stdout", "w"), flush=True)',
  };
  for (const hasFork of [true, false]) {
    testWith("python3")(
      `a Python program says when it reads and hangs, ${hasFork ? "with" : "without"} fork`,
      async () => {
        hideProc();
        shadow("mkfifo", "exit 1");
        if (!hasFork) await removeFork();
        const files = pythonMenu({ ...reads, spin: 'exec("while 1: pass")', leave: "sys.exit(3)" });
        const { program } = await open(files, { limits: { replySeconds: 0.2 } });
        await expectSilentReads(program, Object.keys(reads));
        expect((await play(program, ["spin"])).state).toBe("hung");
        expect((await play(program, ["leave"])).problem).toBe("it exited with status 3");
      },
    );
  }
});

/** As on Windows. */
async function removeFork() {
  const { executable } = await findPython();
  const folder = scratch({
    "pyvenv.cfg": `home = ${path.dirname(executable)}\n`,
    "bin/.keep": "",
  });
  symlinkSync(executable, path.join(folder, "bin/python3"));
  setEnv({ PATH: `${folder}/bin:${process.env.PATH}` });
  const { version } = await findPython();
  const site = scratch({ "no-fork.pth": "import os; vars(os).pop('fork', 0); vars(os).pop('pread', 0)\n" });
  mkdirSync(path.join(folder, "lib", `python${version.replace(/\.\w+$/, "")}`), { recursive: true });
  symlinkSync(site, path.join(folder, "lib", `python${version.replace(/\.\w+$/, "")}`, "site-packages"));
}

testWith("python3")("a read that the host does not see is found by watching", async () => {
  const { program } = await open(pythonMenu({ go: 'print(__import__("posix").read(0, 9), input())' }));
  for (const _ of [1, 2]) {
    expect(await play(program, ["go", "a"])).toEqual({ output: "", state: "waiting" });
    expect(await program.type("b")).toEqual({ output: "b'a\\n' b\n", state: "exited" });
    await play(program, ["go"]);
  }
});

testWith("python3")("what a thread prints after the read has begun belongs to that reply", async () => {
  const game = `import select, threading
threading.Thread(target=lambda: (select.select([], [], [], 0.1), print("late", end=""))).start()\ninput("? ")`;
  expect((await (await open({ "game.py": game })).program.start(dice)).output).toMatch(/^(\? late|late\? )$/);
});

testWith("g++")("each C game has fresh files, its own input and, if it seeds from one, its own addresses", async () => {
  const game = `#include <stdio.h>\n#include <stdlib.h>
    int main() {
      int n; srand((long) &n); scanf("%d", &n);
      printf("%d %c %d %d", n, fgetc(fopen("a.txt", "r")), !fopen("b", "r"), rand());
      fopen("a.txt", "w"); fopen("b", "w");
    }`;
  const { program } = await open({ "game.c": game, "a.txt": "x" });
  const outputs = [];
  for (const n of [1, 2, 3]) outputs.push((await play(program, [`${n}\n${"9 ".repeat(5000)}`])).output);
  expect(outputs.map((output) => output.slice(0, 5))).toEqual(["1 x 1", "2 x 1", "3 x 1"]);
  expect(new Set(outputs.map((output) => output.slice(5))).size).toBe(3);
});

describe("Python games that share a process", () => {
  const test = testWith("python3");
  const endings = {
    count: ["helper.seen.append(1); print(helper.seen, random.random(), random.gauss(0, 1), time.time())"],
    own: ["random.seed(42); print(random.random())"],
    wait: ['print("no flush", end=""); sys.stdin.readline()'],
    catch: ["helper.insist()"],
    quit: ['print("a"); print("b", file=sys.stderr); quit("c")'],
    raise: ['print("a"); random.randint(3, 1)'],
    deep: ["helper.dive()"],
  };
  const unusual = {
    swallow: ["helper.swallow()"],
    system: ['print("a"); os.system("echo b")'],
    spin: ['print("a"); helper.spin()'],
    flood: ['print("a" * 300_000)'],
  };
  const helper = `seen = []
def dive(): dive()
def spin():
    while True: pass
def insist():
    while True:
        try: return int(input())
        except: print("again")
def swallow():
    while True:
        try: return int(input())
        except: pass
`;
  const files = (extra = "") => ({
    ...pythonMenu(codeOf({ ...endings, ...unusual }), `import helper${extra}`),
    "helper.py": helper,
  });

  test("each goes as it does in a process of its own", async () => {
    for (const words of [Object.keys(endings), ...Object.keys(unusual).map((word) => [word])]) {
      const settings = { limits: words[0] === "spin" ? { replySeconds: 0.3 } : {} };
      const [{ program }, { program: alone }] = [await open(files(), settings), await open(files("; id(0)"), settings)];
      for (const word of [...words, "count", "count"]) {
        const luck = { ...dice, luck: [] };
        const [shared, wanted] = [await play(program, [word], luck), await play(alone, [word], luck)];
        const seen = ({ output, draws, ...rest }) => [
          output.replace(/\d+ more/, ""),
          draws.map((d) => d.fraction),
          rest,
        ];
        expect(seen(shared), word).toEqual(seen(wanted));
      }
    }
  });

  test("a program that is not repeatable never depends on a replay", async () => {
    const { program } = await open(pythonMenu({ go: 'os.system("echo numpy")' }));
    expect([program.repeatable, await play(program, ["go"])]).toEqual([false, { output: "numpy\n", state: "exited" }]);
  });

  test("only a program that leaves nothing behind shares one", async () => {
    const programs = {
      "import random, os\nclass A:\n  def __init__(self): self.x = random.random()\nos.system('cls')": true,
      "from random import *\nfrom sys import exit": true,
      "import random\nrandom.seed = 42": false,
      "import random\nr = random": false,
      "from random import Random as R\nR.x = 1": false,
      "import sys\nsys.setrecursionlimit(50)": false,
      "from os import chdir": false,
      "import logging": false,
      "open('x', 'w')": false,
      "class A: pass\n{A(), A()}": false,
    };
    const folder = scratch(Object.fromEntries(Object.keys(programs).map((text, at) => [`${at}.py`, text])));
    const script = `from playgrade_plain import *
for at in range(${Object.keys(programs).length}): print(own_modules_if_plain(f"${folder}/{at}.py") is not None)`;
    const { stdout } = await execa("python3", ["-Bc", script], { cwd: path.join(root, "assets/servers") });
    expect(stdout.split("\n").map((word) => word === "True")).toEqual(Object.values(programs));
  });
});
