import { expect } from "vitest";
import { testWith } from "../support/tools.js";
import { dice, open } from "./support.js";

const test = testWith("javac");
const files = {
  "Game.java": `public class Game {
    Game() { new java.util.Scanner(System.in).next(); }
    public static void main(String[] args) { new Game(); }
    private int twice(int n) { return 2 * n; }
    static double root(double n) { return Math.sqrt(n); }
    static int roll() { System.out.println("A roll of the dice!"); return (int) (Math.random() * 6); }
    static void spin() { while (true); }
    static void leave() { System.exit(0); }
  }`,
  "Pet.java": `enum Kind { CAT, DOG }
    class Pet { private int age; Pet(Kind kind, int age) { setAge(age); }
      void setAge(int age) { if (age < 0) throw new NumberFormatException(); this.age = age; } }`,
};
const call = (name, parameters = [], args = [], more = {}) => ({
  call: name,
  owner: "Game",
  parameters,
  args,
  ...more,
});

test("classes are described, and their methods called", async () => {
  const { program } = await open(files);
  const { classes } = program;
  await program.start(dice);
  const described = await classes.describe();
  expect((await program.type("on")).state).toBe("exited");
  expect(described.map(({ name }) => name)).toEqual(["Game", "Kind", "Pet"]);
  expect(described[1].constants).toEqual(["CAT", "DOG"]);
  expect(described[2]).toEqual({
    name: "Pet",
    superclass: "java.lang.Object",
    isAbstract: false,
    constants: [],
    constructors: [{ parameters: ["Kind", "int"] }],
    methods: [{ name: "setAge", parameters: ["int"], returns: "void", isStatic: false }],
    fields: [{ name: "age", type: "int", isStatic: false }],
  });
  const [pet, game, [rolls]] = await classes.run(
    [
      [
        { new: "Pet", parameters: ["Kind", "int"], args: ["DOG", 3] },
        call("setAge", ["int"], [-1], { owner: "Pet" }),
        { get: "age", owner: "Pet" },
      ],
      [call("twice", ["int"], [4]), call("root", ["double"], [-1]), call("root", ["double"], [Infinity])],
      [call("roll", [], [], { times: 50_000 })],
    ],
    dice,
  );
  expect(pet).toEqual([
    { values: [] },
    { threw: expect.arrayContaining(["java.lang.NumberFormatException", "java.lang.IllegalArgumentException"]) },
    { values: [3] },
  ]);
  expect(game).toEqual([{ values: [8] }, { values: [Number.NaN] }, { values: [Infinity] }]);
  expect(rolls.values).toHaveLength(50_000);
  expect(new Set(rolls.values)).toEqual(new Set([0, 1, 2, 3, 4, 5]));
});

test("a step that stops takes only its own script with it", async () => {
  const { program } = await open(files, { limits: { replySeconds: 0.5 } });
  const root = call("root", ["double"], [4]);
  const stoppers = [call("spin"), call("leave"), { new: "Game", parameters: [], args: [] }, call("absent")];
  await program.start(dice);
  const results = await program.classes.run([...stoppers.map((step) => [root, step, root]), [], [root]], dice);
  const reasons = [
    { stopped: "it did not return in time" },
    { stopped: "it ended the program" },
    { stopped: "it asked for input" },
    { stopped: expect.stringContaining("absent"), uncallable: true },
  ];
  expect(results).toEqual([...reasons.map((stop) => [{ values: [2] }, stop, stop]), [], [{ values: [2] }]]);
  expect((await program.start(dice)).state).toBe("waiting");
});
