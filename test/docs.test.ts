import { chmodSync, cpSync, existsSync, readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { execa } from "execa";
import { expect, test } from "vitest";
import { testWith } from "./support/tools.js";
import { bin, root, scratch } from "./support/workspace.js";

const pages = [
  "README.md",
  ...readdirSync(path.join(root, "docs"))
    .filter((name) => name.endsWith(".md"))
    .map((name) => `docs/${name}`),
];
const read = (page) => readFileSync(path.join(root, page), "utf8");
const blocksOf = (page, kind) =>
  [...read(page).matchAll(new RegExp(`^\`\`\`${kind}\\n(.*?)^\`\`\``, "gms"))].map((match) => match[1]);

for (const page of pages.filter((one) => blocksOf(one, "sh").length > 0)) {
  testWith("javac", "python3")(`the commands of ${page} work, and print what it shows`, async () => {
    const folder = scratch({ "bin/playgrade": `#!/bin/sh\nexec "${process.execPath}" "${bin}" "$@"\n` });
    chmodSync(path.join(folder, "bin/playgrade"), 0o755);
    for (const part of ["examples", "scenarios", "transcripts", "package.json"]) {
      cpSync(path.join(root, part), path.join(folder, part), { recursive: true });
    }
    const script = blocksOf(page, "sh")
      .join("")
      .replace(/^(.*?) +# exits (\d)$/gm, "status=0; $1 || status=$?; test $status = $2");
    const env = { PATH: `${folder}/bin:${process.env.PATH}`, PLAYGRADE_SANDBOX: "auto" };
    const { exitCode, stdout, stderr } = await execa("sh", ["-ec", script], { cwd: folder, env, reject: false });
    expect(exitCode, stderr).toBe(0);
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
