import { readdirSync } from "node:fs";
import path from "node:path";
import { expect } from "vitest";
import { testWith } from "../support/tools.js";
import { playgrade, root } from "../support/workspace.js";

const HOMEWORK = path.join(root, "examples/homework");
const TOOLS = { ".java": "javac", ".py": "python3", ".c": "g++", ".cpp": "g++" };

for (const entry of readdirSync(HOMEWORK, { withFileTypes: true }).filter((one) => one.isDirectory())) {
  const cwd = path.join(HOMEWORK, entry.name);
  const tools = readdirSync(path.join(cwd, "solution")).flatMap((file) => TOOLS[path.extname(file)] ?? []);

  testWith(...tools)(`the solution of ${entry.name} gets full marks on its own assignment`, async () => {
    const { exitCode, stdout, stderr } = await playgrade(["check", "assignment.yaml", "solution", "--json"], { cwd });
    expect(exitCode, stderr).toBeLessThan(2);
    const [{ score, checks }] = JSON.parse(stdout).submissions;
    expect(checks.filter(({ status }) => status !== "pass")).toEqual([]);
    expect(score).toBe(100);
  });
}
