import { symlinkSync } from "node:fs";
import path from "node:path";
import { expect } from "vitest";
import { testWith } from "../support/tools.js";
import { scratch } from "../support/workspace.js";
import { dice, open } from "./support.js";

const test = testWith("javac");
const main = (name, body) => `public class ${name} { public static void main(String[] a) { ${body} } }`;
const asking = (name, text) => main(name, `System.out.print(${text}); new java.util.Scanner(System.in).next();`);
const opening = async ({ program }) => (await program.start(dice)).output;

test("the game is found in an untidy project", async () => {
  const outside = scratch({ "Secret.java": "class Secret {}" });
  const folder = scratch({
    "p/src/hunt-2.java": Buffer.from(`package a.b;\r\n${asking("Hunt", '"café " + Words.HELLO')}`, "latin1"),
    "p/src/Words.java": Buffer.from('\ufeffpackage a.b; class Words { static String HELLO = "new"; }', "utf16le"),
    "p/src/Words copy.java": 'package a.b; class Words { static String HELLO = "old"; }',
    "p/src/Unused.java": "class Unused {}",
    "p/src/Demo.java": main("Demo", ""),
    "p/src/Notes.java": "class Notes { int",
    "p/src/module-info.java": "module p {}",
    "p/test/HuntTest.java": "import org.junit.Test; class HuntTest {}",
    "p/bin/Hunt.class": "stale",
    "p/src/._Words.java": "\0\0",
    "__MACOSX/p/Hunt.java": "\0\0",
  });
  symlinkSync(outside, path.join(folder, "link"));
  const opened = await open({ path: folder });
  expect(await opening(opened)).toBe("café new");
  expect((await opened.program.classes.describe()).map(({ name }) => name)).toContain("Unused");
  expect(opened.sources.map((source) => source.path).join()).not.toMatch(/Secret|MACOSX|\._/);
  expect(opened.notes).toEqual([
    "link is a link, and was left out.",
    "The submission has several programs. a.b.Hunt in p/src/hunt-2.java was played.",
    "p/src/Notes.java was left out: it does not compile, and the game does not use it.",
    "p/src/Words copy.java was left out: p/src/Words.java defines the same class.",
    "p/test/HuntTest.java was left out: it is a JUnit test.",
  ]);
});

test("a broken file that the game needs fails the build, though another main compiles", async () => {
  const opened = await open({
    "src/Game.java": asking("Game", "Words.HELLO"),
    "src/Words.java": 'class Words {\n  static String HELLO = "hi"\n}',
    "src/Demo.java": main("Demo", ""),
  });
  expect(opened.problem).toBe("src/Words.java does not compile.");
  expect(opened.details).toEqual(["src/Words.java:2: error: ';' expected", '    static String HELLO = "hi"']);
});

test("likeness chooses among programs that ask, broken or not", async () => {
  const likeness = (text) => Number(text.includes("cave"));
  const lab = { "lab/Main.java": asking("Main", '"Type a number, any number at all"') };
  expect(await opening(await open({ ...lab, "z/Main.java": asking("Main", '"cave"') }, { likeness }))).toBe("cave");
  const broken = await open({ ...lab, "Game.java": asking("Game", '"cave" +') }, { likeness });
  expect(broken.problem).toBe("Game.java does not compile.");
});

test("starter files replace the student's, and a single file is a submission", async () => {
  const starter = scratch({ "Words.java": 'class Words { static String HELLO = "ours"; }' });
  const settings = { starterFiles: [path.join(starter, "Words.java")] };
  const folder = scratch({ "Game.java": `package mine; ${asking("Game", "Words.HELLO")}`, "Words.java": "broken" });
  for (const source of [folder, path.join(folder, "Game.java")]) {
    const opened = await open({ path: source }, settings);
    expect(await opening(opened)).toBe("ours");
    expect(opened.sources.map((file) => file.path)).toEqual(["Game.java"]);
  }
});

test("a submission with nothing to run says so", async () => {
  expect(await open({ "essay.pdf": "" })).toMatchObject({
    language: "none",
    problem: expect.stringMatching(/No .* source file/),
  });
  expect((await open({ "A.java": "class A {}" })).problem).toBe(
    "No main method was found, so there is nothing to run.",
  );
  await expect(open({ path: path.join(scratch(), "absent") })).rejects.toThrow("there is no such file or folder");
});
