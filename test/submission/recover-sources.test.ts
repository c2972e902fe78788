import { expect, test } from "vitest";
import { listSubmission } from "../../src/submission/list-files.js";
import { noSource } from "../../src/submission/no-source.js";
import { withRecoveredSources } from "../../src/submission/recover/recover-sources.js";
import { zipOf } from "../classroom/zips.js";
import { scratch } from "../support/workspace.js";

async function recover(files) {
  const remarks = { notes: [], doubts: [] };
  const all = await withRecoveredSources(listSubmission(scratch(files), []), remarks);
  const sources = all.filter(({ text }) => text !== undefined).map(({ path, text }) => [path, text.trimEnd()]);
  return { sources: Object.fromEntries(sources), ...remarks };
}

const game = 'import java.util.List;\npublic class Game {\n  void main() { List<String> a; IO.println("é & b"); }\n}';
const escaped = game.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;");
const eachLine = (text, wrap) => text.split("\n").map(wrap).join("");

test("a notebook's code cells become one program, without what only IPython knows", async () => {
  const code = [
    "!pip install x\n%matplotlib inline",
    "%%bash\nls",
    'a = (7\n%b)\ns = """\n!kept\n"""',
    "if a:\n  %time f()",
  ];
  const cells = [
    { cell_type: "markdown", source: "Words" },
    ...[...code, "%%writefile dice.py\nb = 2"].map((source) => ({
      cell_type: "code",
      source: source.split(/(?<=\n)/),
    })),
  ];
  const { sources, notes } = await recover({ "p/Game.ipynb": JSON.stringify({ cells }), "broken.ipynb": "{" });
  expect(sources).toEqual({
    "p/Game.py": 'pass\npass\n\na = (7\n%b)\ns = """\n!kept\n"""\n\nif a:\n  f()',
    "p/dice.py": "b = 2",
  });
  expect(notes).toEqual([expect.stringContaining("p/Game.ipynb")]);
});

test.each([
  ["Game.java.txt", () => Buffer.from(`\ufeff${game.replaceAll("\n", "\r\n")}`, "utf16le")],
  ["homework.txt", () => `Here is my game.\n\n${game}\n\nThanks!`],
  ["answer.md", () => `Run it:\n\`\`\`\njava Game\n\`\`\`\n\`\`\`java\n${game}\n\`\`\`\n`],
  [
    "onlinetext.html",
    () => `<h1>Lab: me</h1>${eachLine(escaped, (line) => `<p><span>${line.replaceAll(" ", "&nbsp;")}</span></p>\n`)}`,
  ],
  ["text.html", () => `<html><head><title>Lab</title></head><body><pre>${escaped.replace("é", "&#233;")}</pre></body>`],
  [
    "Game.docx",
    () => {
      const curly = escaped.replace(/"(.*)"/, "“$1”");
      return zipOf({ "word/document.xml": eachLine(curly, (line) => `<w:p><w:r><w:t>${line}</w:t></w:r></w:p>`) });
    },
  ],
  ["Game.java", () => `{\\rtf1{\\fonttbl\\f0 Menlo;}\n\\f0 ${game.replace(/[{}\n]/g, "\\$&").replace("é", "\\'e9")}}`],
])("Java is taken out of %s", async (name, make) => {
  const { sources, notes } = await recover({ [name]: await make() });
  expect(sources).toEqual({ "Game.java": game });
  expect(notes).toEqual([expect.stringContaining(name)]);
});

test("pasted text may hold several Java files, or another language", async () => {
  const dice = "import java.util.Random;\npublic class Dice {\n}";
  const { sources, doubts } = await recover({ "all.txt": `${game}\n\n--- Dice.java ---\n${dice}` });
  expect(sources).toEqual({ "Game.java": game, "Dice.java": dice });
  expect(doubts).toEqual([expect.stringContaining("text of all.txt")]);
  const python = 'import random\nif input("? "):\n    print(1)';
  expect((await recover({ "a.txt": `My game:\n${python}\n\nI hope it works.` })).sources).toEqual({ "a.py": python });
  const cpp = "#include <iostream>\nint main() { std::cout << 1; }";
  expect((await recover({ "a.html": cpp.replace("\n", "<br>") })).sources).toEqual({ "a.cpp": cpp });
});

test("prose is not source, and nothing replaces or joins real source files", async () => {
  expect((await recover({ "a.txt": "I could not finish the class in time." })).sources).toEqual({});
  const beside = { "Game.java.txt": game, "notes.txt": game, "course.jar": await zipOf({ "In.java": "x" }) };
  expect(await recover({ "Game.java": game, ...beside })).toEqual({ sources: {}, notes: [], doubts: [] });
  const { sources, doubts } = await recover({ "Game.java": "class Game {}", "text.html": escaped });
  expect([sources, doubts]).toEqual([{}, [expect.stringMatching(/^text.html holds another version/)]]);
});

test("a jar gives its sources, under the guards of any archive", async () => {
  const jars = { "Game.jar": await zipOf({ "a/Game.java": game }), "lib/in.jar": await zipOf({ "In.java": "x" }) };
  expect((await recover(jars)).sources).toEqual({ "Game/a/Game.java": game });
  await expect(recover({ "a.jar": await zipOf({ "../A.java": "" }) })).rejects.toThrow(/leads outside/);
});

test.each([
  [{ "Game.class": "x" }, /Game.class is compiled/],
  [{ "code.png": "x" }, /picture/],
  [{ "Game.kt": "x" }, /language/],
  [{ "Game.sln": "x" }, /project file/],
  [{ "link.html": '<a href="https://example.org/game">' }, /link to https:\/\/example.org\/game,/],
  [{ "sorry.txt": "I ran out of time.", "empty.pdf": "" }, /^no review$/],
])("with no source, %j gets its true cause", (files, cause) => {
  expect(noSource(listSubmission(scratch(files), [])).doubt ?? "no review").toMatch(cause);
});
