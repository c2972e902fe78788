import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { execa } from "execa";
import { afterAll, expect, test } from "vitest";
import { NODE_FLAGS } from "./support/node-flags.js";
import { testWith } from "./support/tools.js";
import { bin, root } from "./support/workspace.js";

const pages = [
  "README.md",
  ...readdirSync(path.join(root, "docs"))
    .filter((name) => name.endsWith(".md"))
    .map((name) => `docs/${name}`),
];
const read = (page) => readFileSync(path.join(root, page), "utf8");
const blocksOf = (page, kind) =>
  [...read(page).matchAll(new RegExp(`^\`\`\`${kind}\\n(.*?)^\`\`\``, "gms"))].map((match) => match[1]);

const top = mkdtempSync(path.join(tmpdir(), "playgrade-test-"));
afterAll(() => rmSync(top, { recursive: true, force: true }));
const openings = new Map();

async function run(script, cwd) {
  const env = { PATH: `${cwd}/bin:${process.env.PATH}`, PLAYGRADE_SANDBOX: "auto" };
  const strict = script.replace(/^(.*?) +# exits (\d)$/gm, "status=0; $1 || status=$?; test $status = $2");
  const { exitCode, stdout, stderr } = await execa("sh", ["-ec", strict], { cwd, env, reject: false });
  expect(exitCode, stderr).toBe(0);
  return stdout;
}

/** Runs a page's first block in a new folder, and keeps a copy of what it leaves for any page that begins the same. */
async function runOpening(block) {
  const cwd = mkdtempSync(path.join(top, "page-"));
  mkdirSync(path.join(cwd, "bin"));
  writeFileSync(
    path.join(cwd, "bin/playgrade"),
    `#!/bin/sh\nexec "${process.execPath}" ${NODE_FLAGS.join(" ")} "${bin}" "$@"\n`,
    {
      mode: 0o755,
    },
  );
  for (const part of ["examples", "scenarios", "transcripts", "package.json"]) {
    cpSync(path.join(root, part), path.join(cwd, part), { recursive: true });
  }
  const stdout = await run(block, cwd);
  renameSync(cwd, `${cwd}-kept`);
  return { cwd, stdout };
}

async function runPage(page) {
  const [first, ...rest] = blocksOf(page, "sh");
  if (!openings.has(first)) openings.set(first, runOpening(first));
  const { cwd, stdout } = await openings.get(first);
  rmSync(cwd, { recursive: true, force: true });
  cpSync(`${cwd}-kept`, cwd, { recursive: true });
  // All that the shell carries from one block to the next.
  const settings = first.match(/^(?:(?:export )?\w+=\S*|cd \S+)\n/gm) ?? [];
  return `${stdout}\n${await run([...settings, ...rest].join(""), cwd)}`;
}

for (const page of pages.filter((one) => blocksOf(one, "sh").length > 0)) {
  testWith("javac", "python3")(`the commands of ${page} work, and print what it shows`, async () => {
    const stdout = await runPage(page);
    const shown = [...read(page).matchAll(/^```sh\n(?:(?!```).*\n)*```\n\n```text\n((?:(?!```).*\n)*)```/gm)].flatMap(
      (match) => match[1].split("\n"),
    );
    for (const line of shown.filter((one) => !one.includes("…"))) expect(stdout).toContain(line);
  });
}

test.each(pages)("the links of %s lead somewhere", (page) => {
  const anchorsOf = (file) =>
    [...readFileSync(file, "utf8").matchAll(/^#+ (.*)/gm)].map(([, title]) =>
      title
        .toLowerCase()
        .replace(/[^\w -]/g, "")
        .replaceAll(" ", "-"),
    );
  const broken = [...read(page).matchAll(/\]\((?!https?:)([^)#]*)#?([^)]*)\)/g)].filter(([, target, anchor]) => {
    const file = path.join(root, target === "" ? page : path.join(path.dirname(page), target));
    return !existsSync(file) || (anchor !== "" && !anchorsOf(file).includes(anchor));
  });
  expect(broken.map(([link]) => link)).toEqual([]);
});

test("the assignment that the manual shows is the example file", () => {
  expect(blocksOf("docs/change-an-assignment.md", "yaml")[0]).toBe(read("examples/next-year/assignment.yaml"));
});
