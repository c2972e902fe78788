// Holds the one-way import rules of docs/architecture.md. Biome refuses the cycles.
import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";

const mayImport = {
  engine: [],
  statistics: [],
  files: ["engine"],
  referee: ["engine", "statistics"],
  games: ["engine", "referee", "statistics"],
  catalog: ["engine", "files", "games"],
  runners: ["engine", "files", "referee"],
  solution: ["engine", "files", "referee", "statistics", "runners"],
  scenarios: ["engine", "files", "statistics", "referee", "catalog", "runners", "solution"],
  simulation: ["engine", "files", "statistics", "catalog", "referee", "runners", "solution"],
  grading: ["engine", "files", "referee", "statistics", "runners", "catalog", "solution", "scenarios"],
  authoring: ["engine", "files", "statistics", "referee", "runners", "solution", "scenarios", "grading"],
  classroom: ["engine", "files", "statistics", "runners", "grading"],
  reports: [
    "engine",
    "files",
    "statistics",
    "scenarios",
    "simulation",
    "grading",
    "classroom",
    "referee",
    "runners",
    "solution",
  ],
  packaging: [
    "engine",
    "files",
    "catalog",
    "runners",
    "grading",
    "classroom",
    "reports",
    "referee",
    "solution",
    "scenarios",
  ],
};

function isAllowed(from, to) {
  if (to[0] === "cli") return from[0] === "cli";
  if (from[0] === "cli" || from.length === 1) return true;
  const betweenGames = from[0] === "games" && to[0] === "games" && from.length > 2;
  if (betweenGames) return from[1] === to[1];
  return from[0] === to[0] || (mayImport[from[0]] ?? []).includes(to[0]);
}

const source = process.argv[2] ?? "src";
for (const file of readdirSync(source, { recursive: true }).filter((name) => name.endsWith(".ts"))) {
  const text = readFileSync(path.join(source, file), "utf8");
  for (const [, specifier] of text.matchAll(/(?:from |import ?\(?)"(\.[^"]+)"/g)) {
    const target = path.join(path.dirname(file), specifier);
    if (isAllowed(file.split(path.sep), target.split(path.sep))) continue;
    console.error(`${path.join(source, file)} may not import ${specifier}: see docs/architecture.md.`);
    process.exitCode = 1;
  }
}
