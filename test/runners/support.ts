import { onTestFinished } from "vitest";
import { DEFAULT_LIMITS } from "../../src/runners/limits.js";
import { openProgram } from "../../src/runners/open-program.js";
import { scratch } from "../support/workspace.js";

export const dice = { seed: 1, index: 0 };

/** Opens `files` (path to content) as a submission, or a source as it is, and closes it when the test ends. */
export async function open(files, { limits = {}, ...settings } = {}) {
  const source = files.command || files.path ? files : { path: scratch(files) };
  const opened = await openProgram(source, { sandboxed: false, limits: { ...DEFAULT_LIMITS, ...limits }, ...settings });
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
