import { expect, onTestFinished, vi } from "vitest";
import { DEFAULT_LIMITS } from "../../src/runners/limits.js";
import { openProgram } from "../../src/runners/open-program.js";
import { scratch } from "../support/workspace.js";

export const dice = { seed: 1, index: 0 };

/** Opens `files` (path to content) as a submission, or a source as it is, and closes it when the test ends. */
export async function open(files, { limits = {}, ...settings } = {}) {
  const source = files.command || files.path ? files : { path: scratch(files) };
  const opened = await openProgram(source, {
    sandboxed: false,
    limits: { ...DEFAULT_LIMITS, buildSeconds: 600, ...limits },
    ...settings,
  });
  onTestFinished(() => opened.close());
  return opened;
}

/** The reply to the last of `lines`. */
export async function play(program, lines, gameDice = dice) {
  let reply = await program.start(gameDice);
  for (const line of lines) reply = await program.type(line);
  return reply;
}

/** A Java program that asks for a word, and runs the case of that name. */
export function javaMenu(cases, members = "") {
  const branches = Object.entries(cases).map(([name, code]) => `if (word.equals("${name}")) { ${code} }`);
  return {
    "Game.java": `import java.util.*; import java.io.*; public class Game {
      public static void main(String[] args) throws Throwable {
        System.out.print("? "); Scanner in = new Scanner(System.in); String word = in.nextLine();
${branches.join("\n")}
      }
      static void say(Object value) { System.out.println(value); }
      ${members}
    }`,
  };
}

/** A Python program that asks for a word, and runs the case of that name. */
export function pythonMenu(cases, preamble = "") {
  const branches = Object.entries(cases).map(([name, code]) => `if word == "${name}": ${code}`);
  return { "game.py": `import os, random, sys, time; word = input("? ")\n${preamble}\n${branches.join("\n")}\n` };
}

/** From a table of `name: [code, ...expected]`, each name's code. */
export function codeOf(table) {
  return Object.fromEntries(Object.entries(table).map(([name, [code]]) => [name, code]));
}

/** Plays `word`, which prints a draw from 0 to 3 for each of `names`, and expects seeded, fair and unlinked draws. */
export async function expectFairDraws(program, word, names) {
  const games = [];
  for (let index = 0; index < 400; index++) games.push((await play(program, [word], { seed: 1, index })).output);
  for (const index of [0, 1, 2]) expect((await play(program, [word], { seed: 1, index })).output).toBe(games[index]);
  for (const [at, name] of names.entries()) {
    const draws = games.map((output) => output.split("\n")[at]);
    const counts = ["0", "1", "2", "3"].map((value) => draws.filter((draw) => draw === value).length);
    expect(Math.min(...counts), name).toBeGreaterThan(65);
    expect(draws.filter((draw, game) => draw === draws[game - 1]).length, name).toBeLessThan(135);
  }
}

/** Sets variables of this process until the test ends. */
export function setEnv(variables) {
  for (const [name, value] of Object.entries(variables)) vi.stubEnv(name, value);
  onTestFinished(() => vi.unstubAllEnvs());
}

/** Works in `folder` until the test ends. */
export function enter(folder) {
  const before = process.cwd();
  process.chdir(folder);
  onTestFinished(() => process.chdir(before));
}
