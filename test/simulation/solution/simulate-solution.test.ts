import path from "node:path";
import { expect, test } from "vitest";
import { testWith } from "../../support/tools.js";
import { playgrade, scratch } from "../../support/workspace.js";
import { filesIn, simulateIn } from "../support.js";

const files = {
  "a.yaml": 'solution: six.c\ntitle: <Six>\nmaxTurns: 2\ninputs:\n  roll: ["1", "0"]\n',
  "six.c": String.raw`#include <stdio.h>
#include <stdlib.h>
#include <time.h>
int main(void) {
  srand(time(NULL));
  for (int again;;) {
    printf("Roll (1 or 0)? ");
    if (scanf("%d", &again) != 1 || !again) return puts("You give up.") < 0;
    int die = rand() % 6 + 1;
    printf("The die shows %d.\n", die);
    if (die == 6) return puts("<b>A winner</b>!") < 0;
  }
}`,
};

testWith("g++")("a solution's endings and messages are counted, alike for any number of jobs", async () => {
  const run = (jobs) => simulateIn(files, ["a.yaml", "--games", "300", "--per-game", "--jobs", jobs]);
  const { cwd, stdout, stderr, table, read } = await run("1");
  expect(stderr).toBe("");
  expect(stdout).toMatch(/^The die shows #\. +\d+ +[\d.]+% +[\d.]+–[\d.]+ +0\.\d\d$/m);
  const endings = table("summary.csv").filter(({ kind }) => kind === "ending");
  const odds = { "You give up.": 17 / 24, "(unfinished)": 25 / 144, "<b>A winner</b>!": 17 / 144 };
  expect(endings.map(({ text }) => text).sort()).toEqual(Object.keys(odds).sort());
  const games = table("games.csv");
  for (const { text, share, games_with } of endings) {
    expect(Math.abs(share - odds[text])).toBeLessThan(0.08);
    expect(games.filter(({ ending }) => ending === text)).toHaveLength(Number(games_with));
  }
  expect(read("index.html")).not.toMatch(/<b>|<Six>/);
  expect(filesIn(path.join((await run("2")).cwd, "out"))).toEqual(filesIn(path.join(cwd, "out")));

  const won = games.find(({ ending, turns }) => ending.includes("winner") && turns === "2");
  const replayed = await playgrade(won.replay.split(" ").slice(1), { cwd });
  expect(replayed.stdout).toMatch(/shows [1-5].*shows 6.*A winner/s);
});

testWith("g++")("--json prints the summary, and a precision that --games cuts short is warned of", async () => {
  const { stdout, stderr } = await simulateIn(files, ["a.yaml", "--json", "--precision", "0.01", "--games", "20"]);
  expect(JSON.parse(stdout).summary[0]).toMatchObject({ kind: "ending", text: "You give up.", games: 20, seed: 1 });
  expect(stderr).toContain("still wider than 0.01 after 20 games");
});

test.each([
  [["--sweep", "a=1..3"], "a.yaml names a solution, which has no use for --sweep. Leave it out."],
  [["--strategy", "optimal"], "optimal"],
])("%j is refused for a solution", async (flags, message) => {
  const { exitCode, stderr } = await simulateIn(files, ["a.yaml", ...flags]);
  expect([exitCode, stderr]).toEqual([2, expect.stringContaining(message)]);
});

testWith("g++")("a student's package is refused", async () => {
  const cwd = scratch(files);
  await playgrade(["package", "student", "a.yaml", "--out", "a.playgrade"], { cwd });
  const { exitCode, stderr } = await playgrade(["simulate", "a.playgrade"], { cwd });
  expect([exitCode, stderr]).toEqual([2, expect.stringContaining("holds no solution to play")]);
});
