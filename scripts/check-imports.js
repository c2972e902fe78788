// Holds the one-way import rules of docs/architecture.md. Biome refuses the cycles.
import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";

// A folder imports only from the rows before its own.
const LAYERS = [
  ["engine", "statistics"],
  ["files", "referee"],
  ["submission", "games"],
  ["runners", "catalog"],
  ["solution"],
  ["scenarios", "simulation"],
  ["assignment"],
  ["grading"],
  ["classroom", "authoring"],
  ["reports", "similarity"],
  ["packaging"],
  ["library"],
  ["review"],
  ["cli"],
];
const layerOf = (folder) => LAYERS.findIndex((row) => row.includes(folder));

function isAllowed(from, to) {
  if (from.length === 1) return to[0] !== "cli";
  if (from[0] === "games" && to[0] === "games") return from.length === 2 || from[1] === to[1];
  if (to[0] === "games") return from[0] === "catalog" || from[0] === "cli";
  return from[0] === to[0] || (layerOf(to[0]) >= 0 && layerOf(to[0]) < layerOf(from[0]));
}

const source = process.argv[2] ?? "src";
for (const file of readdirSync(source, { recursive: true }).filter((name) => /\.tsx?$/.test(name))) {
  const text = readFileSync(path.join(source, file), "utf8");
  for (const [, specifier] of text.matchAll(/(?:from |import ?\(?)"(\.[^"]+)"/g)) {
    const target = path.join(path.dirname(file), specifier);
    if (isAllowed(file.split(path.sep), target.split(path.sep))) continue;
    console.error(`${path.join(source, file)} may not import ${specifier}: see docs/architecture.md.`);
    process.exitCode = 1;
  }
}
