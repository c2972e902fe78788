import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { similar } from "../../src/index.js";
import { classroom } from "../classroom/classes.js";
import { playgrade, root } from "../support/workspace.js";

const CORPUS = path.join(root, "test/corpus");
const read = (file: string): string => readFileSync(path.join(CORPUS, file), "utf8");
const grader = () => ({ grade: { status: "graded", score: 0, maxScore: 100, gamesPlayed: 0, checks: [] } });

/** Some source files of a folder of programs, by their paths in a class. */
function programsIn(folder: string): Record<string, string> {
  const files = readdirSync(path.join(CORPUS, folder), { recursive: true, encoding: "utf8" });
  const sources = files
    .filter((file) => /\.(?:java|py|c|cpp)$/.test(file))
    .sort()
    .slice(0, 25);
  return Object.fromEntries(sources.map((file) => [`class/${file}`, read(path.join(folder, file))]));
}

/** Renames each variable that is ever assigned, and changes the text, the comments and the layout. */
function disguised(file: string, source: string): string {
  const isPython = file.endsWith(".py");
  const names = new Set(source.match(/\b[a-zA-Z_]\w*(?= = )/g));
  const renamed = source
    .replace(/"(?:\\.|[^"\\\n])+"|\b\w+\b/g, (word) =>
      names.has(word) ? `my_${word}_2` : word.replace(/^"\w+/, '"Other'),
    )
    .replaceAll(" = ", "=");
  if (isPython) return `# All my own work\n${renamed.replaceAll("    ", "\t").replaceAll(":\n", ":  # a remark\n\n")}`;
  return `/* All my own work */\n${renamed.replaceAll(" {\n", "\n{ // a remark\n").replace(/;\n +(?=\w)/g, "; ")}`;
}

async function compared(files: Record<string, string>, options = {}) {
  const room = classroom(files);
  await room.grade({ grader, ...options });
  return { ...room, pairs: (await similar(room.at("out"))).pairs };
}

test.each([
  ["java", "vampire-hunt/programs"],
  ["py", "from-solution/pig/programs"],
  ["c", "from-solution/battleship/programs"],
  ["cpp", "from-solution/nim/programs"],
])("a disguised copy of a .%s program ranks first above 0.9, and honest pairs stay under 0.7", async (kind, folder) => {
  const honest = programsIn(folder);
  const [file = "", source = ""] = Object.entries(honest).find(([name]) => name.endsWith(`.${kind}`)) ?? [];
  const original = file.split("/")[1] ?? "";
  const own = Object.entries(honest).filter(([name]) => name.startsWith(`class/${original}/`));
  const copy = own.map(([name, text]) => [`class/zz-copy/My${path.basename(name)}`, disguised(name, text)]);
  expect(disguised(file, source)).toMatch(/my_\w+_2/);
  const { pairs } = await compared({ ...honest, ...Object.fromEntries(copy) });
  expect(pairs[0]).toMatchObject({ a: original, b: "zz-copy" });
  expect(pairs[0].similarity).toBeGreaterThan(0.9);
  expect(pairs[1].similarity).toBeLessThan(0.7);
});

const [LONG = "", ...OTHERS] = ["war", "nim", "pig", "twenty-one", "atm-menu", "five-letters"].map((name) => {
  const programs = programsIn(`from-solution/${name}/programs`);
  return Object.entries(programs).find(([file]) => file.endsWith(".py"))?.[1];
});
const SHORT = [
  "x = 1\nprint(x + 2 * x, x // 3, [x, x], -x)\n",
  "while True:\n  y = input()\n  if y == 'q' or not y:\n    break\n",
];

test("code that most of the class has does not count", async () => {
  const files = OTHERS.map((own, at) => [`class/s${at}/main.py`, `${LONG}\n${own}`]);
  const { pairs } = await compared(Object.fromEntries(files));
  expect(Math.max(0, ...pairs.map(({ similarity }) => similarity))).toBeLessThan(0.2);
});

test("starter code does not count, even where only two students kept it", async () => {
  const files = { "class/a/main.py": LONG + SHORT[0], "class/b/main.py": LONG + SHORT[1], "given/start.py": LONG };
  const { pairs, at } = await compared({ ...files, "class/c/main.py": OTHERS[0] });
  expect(pairs[0].similarity).toBeGreaterThan(0.9);
  expect((await similar(at("out"), { starter: at("given") })).pairs).toEqual([]);
});

test("partners are not compared with each other", async () => {
  const files = {
    "class/a/main.py": LONG,
    "class/b/main.py": LONG,
    "class/c/main.py": OTHERS[0],
    "teams.csv": "partner 1,partner 2\na,b\n",
  };
  const { pairs } = await compared(files, { teams: "teams.csv" });
  expect(pairs.filter(({ similarity }) => similarity > 0.5)).toEqual([]);
});

test("the command writes similarity.csv, with ids as text, and changes no result or feedback", async () => {
  const { grade, at, read } = classroom({ "class/=a/main.py": LONG, "class/b/main.py": LONG, "class/c/main.py": "" });
  await grade({ grader });
  const outputs = () => ["results.json", "grades.csv", "feedback/b.html"].map((file) => read(`out/${file}`));
  const before = outputs();
  const { stdout, exitCode } = await playgrade(["similar", at("out")]);
  expect([exitCode, read("out/similarity.csv")]).toEqual([0, "id_a,id_b,similarity\n'=a,b,1\n"]);
  expect(stdout).toMatch(/^Compared 2 programs.*\n\n.*\n {2}1\.00 {2}=a and b\n/);
  expect(outputs()).toEqual(before);

  writeFileSync(at("out/results.json"), "{");
  await expect(similar(at("out"))).rejects.toThrow(/results\.json is not valid JSON/);
});
