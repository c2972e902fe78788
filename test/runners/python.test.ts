import { expect } from "vitest";
import { SeededDice } from "../../src/engine/dice.js";
import { testWith } from "../support/tools.js";
import { codeOf, dice, expectFairDraws, open, play, pythonMenu } from "./support.js";

const test = testWith("python3");

test("Python's sources of chance are seeded and fair, and a program's own seed stays true", async () => {
  const sources = [
    "random.randint(0, 3)",
    "random.choice('0123')",
    "int(random.uniform(0, 4))",
    "random.getrandbits(2)",
    "random.Random().randrange(4)",
    "random.SystemRandom().randrange(4)",
    "random.Random(time.time()).randrange(4)",
    "random.Random(int(time.time())).randrange(4)",
    "os.urandom(1)[0] % 4",
  ];
  const { program, language } = await open(
    pythonMenu({
      go: `print(${sources.join(", ")}, sep="\\n")`,
      draw: "print(random.random(), random.randint(5, 10), random.randrange(10), random.random())",
      own: "random.seed(42); print(random.randint(1, 100), random.random())",
    }),
  );
  expect([language, program.repeatable]).toEqual(["python", true]);
  await expectFairDraws(program, "go", sources);
  const { output } = await play(program, ["draw"], { seed: 7, index: 3, fractions: [0.25, 0.99, 0.35] });
  expect(output).toBe(`0.25 10 3 ${new SeededDice(7, 3).fraction()}\n`);
  expect((await play(program, ["own"])).output).toBe("82 0.11133106816568039\n");
});

test("each ending of a Python game gets its verdict", async () => {
  const cases = {
    fine: ['os.system("cls"); time.sleep(600); print("é"); exit()', { state: "exited", output: "é\n" }],
    raise: ["random.randint(3, 1)", { state: "crashed", problem: "it raised ValueError at game.py:4" }],
    status: ["sys.exit(2)", { state: "exited", problem: "it exited with status 2" }],
    file: ['print(open("a.txt").read(), os.path.exists("b")); open("b", "w")', { output: "hi False\n" }],
    spin: ['exec("while True: pass")', { state: "hung" }],
    block: ["os.read(os.pipe()[0], 1)", { state: "hung" }],
    flood: ['exec("while True: print(word)")', { state: "flooded" }],
  };
  const files = { ...pythonMenu(codeOf(cases)), "a.txt": "hi" };
  // Only hangs get the short limit, which a flood would race against.
  const [hasty, patient] = [await open(files, { limits: { replySeconds: 0.4 } }), await open(files)];
  for (const [name, [, expected]] of Object.entries(cases)) {
    const reply = await play((expected.state === "hung" ? hasty : patient).program, [name]);
    expect(reply, name).toMatchObject(expected);
    expect(reply.output, name).not.toMatch(/playgrade|"\//);
  }
  for (const { program } of [hasty, hasty, patient, patient])
    expect(await play(program, ["file"])).toMatchObject(cases.file[1]);
});

test("the Python game is found among other files, and its syntax errors are reported", async () => {
  const files = {
    "p/hunt.py": Buffer.from("# coding: cp1252\nimport words\ninput('café' + words.END)", "latin1"),
    "p/words.py": "END = '?'",
    "p/scrap.py": "def (",
    "p/demo.py": "print(1)",
  };
  const opened = await open(files);
  expect(await opened.program.start(dice)).toEqual({ output: "café?", state: "waiting" });
  expect(opened.notes).toContain("p/scrap.py was left out: it does not compile, and the game does not use it.");
  const broken = await open({ ...files, "p/words.py": "\nEND = (" });
  expect(broken.problem).toBe("p/words.py does not compile.");
  expect(broken.details[0]).toMatch(/^p\/words.py:2: SyntaxError/);
});
