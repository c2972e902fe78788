import { createHash } from "node:crypto";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { expect, onTestFinished, vi } from "vitest";
import { CppCompiler } from "../../src/runners/cpp/compiler.js";
import { openingIncludes } from "../../src/runners/cpp/precompiled-headers.js";
import { testWith } from "../support/tools.js";
import { scratch } from "../support/workspace.js";
import { dice, expectFairDraws, open, play, setEnv } from "./support.js";

const test = testWith("g++");

test("what C++ programs seed from is seeded and fair, and crashes are named", async () => {
  const sources = [
    "(srand(time(0)), rand())",
    "std::random_device()()",
    "std::mt19937(std::chrono::system_clock::now().time_since_epoch().count())()",
    "(srand(getpid()), rand())",
  ];
  const { program, language } = await open({
    "game.cpp": `#include <chrono>\n#include <cstdio>\n#include <random>\n#include <string>\n#include <unistd.h>
      int main() {
        char word; printf("? "); scanf(" %c", &word); system("cls");
        if (word == 'd') { ${sources.map((source) => `printf("%d\\n", int(${source} % 4));`).join("")} }
        if (word == 'o') { srand(42); printf("%d", rand()); }
        if (word == 's') *(volatile int *) 0 = 1;
        if (word == 't') std::string().at(1);
      }`,
  });
  expect([language, program.repeatable]).toEqual(["c++", true]);
  await expectFairDraws(program, "d", sources);
  expect(await play(program, ["o"])).toEqual({ output: "71876166", state: "exited" });
  expect(await play(program, ["s"])).toEqual({ output: "", state: "crashed", problem: "it had a segmentation fault" });
  expect((await play(program, ["t"])).problem).toBe("it threw std::out_of_range");
});

test("C is compiled as C, as leniently as a student's compiler did", async () => {
  const { program, language } = await open({
    "game.c": `#include <math.h>\n#include <stdio.h>\n#include <stdlib.h>\n#include "words.h"
      void main() { char *new = malloc(9); int class = 16; printf("? "); gets(new); total = twice(sqrt(class)); printf("%s %d", new, total); }`,
    "words.h": "int total; int twice(int);",
    "words.c": '#include "words.h"\ntwice(int n) { return abs(2 * n); }',
  });
  expect([language, await play(program, ["hi"])]).toEqual(["c", { output: "hi 8", state: "exited" }]);
  const modern = await open({ "s07.c": "inline bool yes() { return true; } int main() { return !yes(); }" });
  expect(await modern.program.start(dice)).toEqual({ output: "", state: "exited" });
  const broken = await open({ "s07.c": "void main() { nothing; }" });
  expect([broken.problem, broken.details[0]]).toEqual(["s07.c does not compile.", "s07.c: In function 'main':"]);
  expect((await open({ "a.h": "// The larger of the two files.", "a.cpp": "int main() {}" })).language).toBe("c++");
  expect((await open({ "notes.txt": "" })).problem).toBe("No Java, Python, C or C++ source file was found.");
});

test("a C++ project builds without its stray files, but not without one that it needs", async () => {
  const files = {
    "src/main.cpp":
      '#include <stdio.h>\n#include "words.h"\nint main() { puts(hello()); getchar(); fopen("/dev/urandom", "r"); }',
    "include/words.h": "const char *hello();",
    "src/words.cpp": 'const char *hello() { return "hi"; }',
    "src/scrap.cpp": "int (",
  };
  const opened = await open(files);
  expect(await opened.program.start(dice)).toEqual({ output: "hi\n", state: "waiting" });
  expect(opened.program.repeatable).toBe(false);
  expect(opened.notes).toEqual([expect.stringMatching(/^src\/scrap.cpp was left out/)]);
  const broken = await open({ ...files, "src/words.cpp": "const char *hello() { return hi; }" });
  expect(broken.problem).toBe("src/words.cpp does not compile.");
  expect(broken.details.join("\n")).toMatch(/^src\/words.cpp:1:\d+: error: 'hi' was not declared/m);
});

test("a steerable program does not compile for the sake of the headers that steering brings in", async () => {
  const game = "int main() { std::mt19937 dice; return std::uniform_int_distribution<>(1, 6)(dice); }";
  expect((await open({ "game.cpp": game }, { steerable: true })).problem).toBe("game.cpp does not compile.");
  const bare = await open({ "game.cpp": "int main() { return rand() % 6; }" }, { steerable: true });
  expect(bare.details.join()).toMatch(/'rand' was not declared/);
});

test("precompiled headers give the same executable and the same complaints, and make up for no #include", async () => {
  const cache = scratch();
  setEnv({ XDG_CACHE_HOME: cache });
  const precompiled = () => readdirSync(`${cache}/playgrade`).filter((name) => name.endsWith(".gch"));
  const opening = "// A die.\n#include <iostream>\n#include <random>\n";
  const source = `${opening}int main() { std::mt19937 dice; std::cout << std::uniform_int_distribution<>(1, 6)(dice); }`;
  const compile = vi.spyOn(CppCompiler.prototype, "compile");
  const quickly = vi.spyOn(CppCompiler.prototype, "compileWithHeader");
  onTestFinished(() => vi.restoreAllMocks());
  const reply = async () => {
    const { program, close } = await open({ "game.cpp": source }, { steerable: true });
    const built = createHash("sha256").update(readFileSync(compile.mock.settledResults.at(-1).value.executable));
    return { ...(await program.start({ ...dice, luck: [] }).finally(close)), built: built.digest("hex") };
  };
  const first = await reply();
  expect([first.draws.map(({ faces }) => faces), precompiled()]).toEqual([[6], []]);
  expect(await reply()).toEqual(first);
  expect(precompiled()).toHaveLength(process.platform === "linux" ? 1 : 0);
  expect(await reply()).toEqual(first);
  expect(quickly.mock.settledResults.filter(({ value }) => value)).toHaveLength(precompiled().length);
  const forgetful = await open({ "game.cpp": `${opening}int main() { std::regex word; }` });
  expect(forgetful.details.join("\n")).toMatch(/^game.cpp:4:\d+: error: .*regex/m);
  for (const name of precompiled()) writeFileSync(`${cache}/playgrade/${name}`, "damaged");
  expect(await reply()).toEqual(first);
});

test("only the standard includes that open a file are precompiled", () => {
  const [vector, map] = ["#include <vector>\n", "#include <map>\n"];
  expect(openingIncludes(`/* ${map} */\n#include<vector> // Lists\n\n${map}int x;`)).toBe(vector + map);
  for (const between of ["#define NDEBUG", '#include "own.h"', "#include <conio.h>", "// \\", "#if 0", "int x;"]) {
    expect(openingIncludes(`${vector}${between}\n${map}`), between).toBe(vector);
  }
});
