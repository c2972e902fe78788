// Holds the one-way import rules of docs/architecture.md. No files import each other in a circle, even for types.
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

const stemOf = (file) => file.replace(/\.\w+$/, "");

function isAllowed(from, to) {
  if (from.length === 1) return to[0] !== "cli";
  if (from[0] === "games" && to[0] === "games") return from.length === 2 || from[1] === to[1];
  if (to[0] === "games") return from[0] === "catalog" || from[0] === "cli";
  return from[0] === to[0] || (layerOf(to[0]) >= 0 && layerOf(to[0]) < layerOf(from[0]));
}

const imports = new Map();
const source = process.argv[2] ?? "src";
for (const file of readdirSync(source, { recursive: true }).filter((name) => /\.tsx?$/.test(name))) {
  const text = readFileSync(path.join(source, file), "utf8");
  for (const [statement, specifier] of text.matchAll(/(?:from |import ?\(?)"(\.[^"]+)"/g)) {
    const target = path.join(path.dirname(file), specifier);
    if (statement.startsWith("from")) imports.set(stemOf(file), [...(imports.get(stemOf(file)) ?? []), stemOf(target)]);
    if (isAllowed(file.split(path.sep), target.split(path.sep))) continue;
    console.error(`${path.join(source, file)} may not import ${specifier}: see docs/architecture.md.`);
    process.exitCode = 1;
  }
}

const visited = new Set();
function reportCircles(file, trail) {
  if (trail.includes(file)) {
    console.error(`These files import each other in a circle: ${trail.slice(trail.indexOf(file)).join(", ")}.`);
    process.exitCode = 1;
  }
  if (visited.has(file)) return;
  visited.add(file);
  for (const target of imports.get(file) ?? []) reportCircles(target, [...trail, file]);
}
for (const file of imports.keys()) reportCircles(file, []);
