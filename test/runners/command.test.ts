import { expect, onTestFinished, test, vi } from "vitest";
import { javaSeed } from "../../src/engine/dice.js";
import { canWatch } from "../../src/runners/processes/system-calls.js";
import { testWith } from "../support/tools.js";
import { scratch } from "../support/workspace.js";
import { dice, enter, open, play } from "./support.js";

vi.mock("../../src/runners/processes/system-calls.js", { spy: true });

const files = {
  "game.sh": 'printf a; sleep 0.1; printf "? "; read x; echo "got $x"; read x',
  "game.js": `process.stdout.write("a"); setTimeout(() => process.stdout.write("? "), 100);
    require("readline").createInterface({ input: process.stdin }).on("line", (x) => console.log("got " + x));`,
  "game.py": `import select, sys
print("a", end=""); select.select([], [], [], 0.1); print("? ", end=""); select.select([0], [], [])
print("got", input()); watcher = select.poll(); watcher.register(0, select.POLLIN); watcher.poll()`,
  "game.pl": 'use strict; print "a? "; my $x = <STDIN>; print "got $x"; <STDIN>;',
  "Game.java": `class Game { public static void main(String[] a) throws Exception {
    java.util.Scanner in = new java.util.Scanner(System.in); System.out.print("a"); Thread.sleep(100);
    System.out.print("? "); System.out.println("got " + in.next()); in.next(); } }`,
};
const commands = [
  ["sh game.sh", []],
  ["cat | sh game.sh | cat", []],
  ["node game.js", []],
  ["perl game.pl", ["perl"]],
  ["python3 game.py", ["python3"]],
  ["javac -d $TMPDIR Game.java && java -cp $TMPDIR Game", ["javac"]],
];

for (const [command, tools] of commands) {
  testWith("bwrap", ...tools)(`"${command}" is seen to wait, in the sandbox`, async () => {
    enter(scratch(files));
    const { program } = await open({ command }, { sandboxed: true, limits: { replySeconds: 20 } });
    expect(await program.start(dice)).toEqual({ output: "a? ", state: "waiting" });
    expect(await program.type("7")).toEqual({ output: "got 7\n", state: "waiting" });
  });
}

test("a command gets each game's seed, and input that one game left does not reach the next", async () => {
  const { program } = await open({ command: 'printf "? "; read x; echo "$x $PLAYGRADE_SEED"; exit 4' });
  expect(program.repeatable).toBe(false);
  for (const index of [0, 1]) {
    expect(await play(program, [`line${index}\nspare`], { seed: 5, index })).toEqual({
      output: `line${index} ${javaSeed(5, index)}\n`,
      state: "exited",
      problem: "it exited with status 4",
    });
  }
});

for (const [command, message] of [
  ["no-such-program game.sh", /no-such-program.*not found\n.*not installed, or not on the PATH/],
  ["./game.sh", /Permission denied\n.*not executable/],
  ["echo bad syntax; exit 255", /^bad syntax\nThe command stopped before it read any input: .*255\. Mend/],
  ["node -e 'oops('", /SyntaxError.*stopped before it read any input/s],
  ["read x", /printed nothing.*flush its output/],
]) {
  testWith("bwrap")(`"${command}" is the caller's mistake, and its cause is named`, async () => {
    enter(scratch(files));
    await expect(open({ command }, { sandboxed: true })).rejects.toThrow(message);
  });
}

test("without /proc, a prompt and silence mean waiting, and silence alone is unsure", async () => {
  vi.mocked(canWatch).mockReturnValue(false);
  onTestFinished(() => vi.mocked(canWatch).mockRestore());
  const command = 'echo "Enter a number"; read x; [ $x = 1 ] && exit; echo "Thinking."; read x';
  const { program } = await open({ command }, { limits: { replySeconds: 1 } });
  expect(await program.start(dice)).toEqual({ output: "Enter a number\n", state: "waiting" });
  expect(await play(program, ["2"])).toMatchObject({ output: "Thinking.\n", state: "unsure" });
  expect(await play(program, ["1"])).toEqual({ output: "", state: "exited" });
});
