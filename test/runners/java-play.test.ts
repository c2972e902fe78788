import { expect } from "vitest";
import { SeededDice } from "../../src/engine/dice.js";
import { testWith } from "../support/tools.js";
import { codeOf, dice, expectFairDraws, javaMenu, open, play } from "./support.js";

const test = testWith("javac");

test("every unseeded source of chance repeats with the seed, and is fair from game to game", async () => {
  const sources = {
    math: "(int) (Math.random() * 4)",
    random: "new Random().nextInt(4)",
    bits: "new Random().nextInt() & 3",
    long: "new Random().nextLong() & 3",
    local: "java.util.concurrent.ThreadLocalRandom.current().nextInt(0, 4)",
    secure: "new java.security.SecureRandom().nextInt(4)",
    subclass: "new Random() {}.nextInt(4)",
    reference: "((java.util.function.Supplier<Random>) Random::new).get().nextInt(4)",
    splittable: "new SplittableRandom().nextInt(4)",
    millis: "new Random(System.currentTimeMillis()).nextInt(4)",
    nanos: "new Random(System.nanoTime()).nextInt(4)",
    date: "new Random(new Date().getTime()).nextInt(4)",
    time: "java.time.LocalTime.now().getSecond() % 4",
    shuffle: "shuffled()",
  };
  const code = Object.values(sources).map((source) => `say(${source});`);
  const shuffled =
    "static int shuffled() { List<Integer> l = Arrays.asList(0, 1, 2, 3); Collections.shuffle(l); return l.get(0); }";
  const { program } = await open(javaMenu({ go: code.join("") }, shuffled));
  await expectFairDraws(program, "go", Object.keys(sources));
});

test("draws take the given fractions and then the engine's stream, and a program's own seed stays true", async () => {
  const { program } = await open(
    javaMenu({
      draw: "say(Math.random()); say(new Random().nextInt(10)); say(Math.random());",
      own: "say(new Random(42).nextInt(100)); Random r = new Random(); r.setSeed(42); say(r.nextInt());",
      clock: "say(System.currentTimeMillis() == System.currentTimeMillis());",
    }),
  );
  const { output } = await play(program, ["draw"], { seed: 7, index: 3, fractions: [0.25, 0.75] });
  expect(output.trim().split("\n").map(Number)).toEqual([0.25, 7, new SeededDice(7, 3).fraction()]);
  expect((await play(program, ["own"])).output).toBe("30\n-1170105035\n");
  expect((await play(program, ["clock"])).output).toBe("true\n");
});

test("what correct programs do works, game after game", async () => {
  const cases = {
    count: ["say(++count);", "1\n"],
    exit: ['try { System.exit(0); } catch (Throwable t) { say("caught"); } finally { say("finally"); }', ""],
    halt: ['say("bye"); Runtime.getRuntime().halt(0);', "bye\n"],
    close: ['in.close(); say("done"); System.out.close();', "done\n"],
    clear: ['new ProcessBuilder("cmd", "/c", "cls").inheritIO().start().waitFor(); say("clean");', "clean\n"],
    order: ['System.out.print("a"); System.err.print("b\\r\\n"); System.out.printf("%.1f é", 1.5);', "ab\n1.5 é"],
    locale: ['System.out.printf("%.1f", 1.5); Locale.setDefault(Locale.GERMANY);', "1.5"],
    raw: ['new PrintStream(new FileOutputStream(FileDescriptor.out), true).print("raw");', "raw"],
    sleep: [
      "Thread.sleep(600000); for (long t = System.currentTimeMillis(); System.currentTimeMillis() < t + 60000;);",
      "",
    ],
    file: ['say(new File("score.txt").createNewFile()); say(new Scanner(new File("a.txt")).next());', "true\nhi\n"],
    thread: ['new Thread(() -> say("late")).start();', "late\n"],
    lookalike: ['say("\\tat the cave (dark)");', "\tat the cave (dark)\n"],
    timer: ["new Timer(true);", ""],
  };
  const { program } = await open({ ...javaMenu(codeOf(cases), "static int count;"), "a.txt": "hi" });
  for (const [name, [, output]] of [...Object.entries(cases), ...Object.entries(cases)]) {
    expect(await play(program, [name]), name).toEqual({ output, state: "exited" });
  }
});

test("several readers share the input, and a loop that catches everything can be abandoned", async () => {
  const { program } = await open(
    javaMenu({
      readers: `String a = new Scanner(System.in).next(), b = new BufferedReader(new InputStreamReader(System.in)).readLine();
        say(a + b + System.console().readLine("%s", ">"));`,
      stubborn: "while (in != null) try { in.nextLine(); } catch (Throwable t) { }",
    }),
  );
  expect(await play(program, ["readers", "a", "b", "é"])).toEqual({ output: "abé\n", state: "exited" });
  expect((await play(program, ["stubborn", "x"])).state).toBe("waiting");
  expect(await program.start(dice)).toEqual({ output: "? ", state: "waiting" });
});

test("each way of going wrong gets its verdict, and the next game is sound", async () => {
  const cases = {
    index: ["int[] a = {}; a[0]++;", "crashed", "it threw ArrayIndexOutOfBoundsException at Game.java:4"],
    parse: ['Integer.parseInt("x");', "crashed", "it threw NumberFormatException at Game.java:5"],
    trace: [
      'try { new Random().nextInt(0); } catch (Exception e) { System.out.print("Oops"); e.printStackTrace(); System.exit(0); }',
      "crashed",
      "it threw IllegalArgumentException at Game.java:6",
    ],
    closed: ["in.close(); new Scanner(System.in).next();", "crashed", "it threw NoSuchElementException at Game.java:7"],
    deep: ["deep();", "crashed", expect.stringMatching(/^it threw StackOverflowError at Game.java:\d+$/)],
    status: ["System.exit(2);", "exited", "it exited with status 2"],
    spin: ["while (in != null);", "hung", "it neither asked for input nor ended within 0.5 seconds"],
    block: ["Thread.currentThread().join();", "hung", expect.any(String)],
    flood: ['while (in != null) say("again");', "flooded", "it printed more than 256 KB without asking for input"],
    memory: [
      "long[][] all = new long[100][]; for (int i = 0; i < 100; i++) all[i] = new long[1 << 20];",
      "crashed",
      "it ran out of memory",
    ],
    halt: [
      'Runtime.class.getMethod("halt", int.class).invoke(Runtime.getRuntime(), 1);',
      "crashed",
      "it stopped the Java virtual machine",
    ],
  };
  const files = javaMenu(codeOf(cases), "static void deep() { deep(); }");
  // Only hangs get the short limit, which a flood or a filling heap would race against.
  const [hasty, patient] = [await open(files, { limits: { replySeconds: 0.5 } }), await open(files)];
  for (const [name, [, state, problem]] of Object.entries(cases)) {
    const reply = await play((state === "hung" ? hasty : patient).program, [name]);
    expect(reply, name).toMatchObject({ state, problem });
    expect(reply.output, name).not.toMatch(/playgrade|reflect/);
  }
  for (const { program } of [hasty, patient])
    expect(await program.start(dice)).toEqual({ output: "? ", state: "waiting" });
});

test("an instance main with no arguments is a main", async () => {
  const { program } = await open({ "Game.java": 'class Game { void main() { System.out.print("hi"); } }' });
  expect(await program.start(dice)).toEqual({ output: "hi", state: "exited" });
});
