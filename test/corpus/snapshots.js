// What each case of the corpus earns on seed 1, a line each, so that a change to any verdict or score shows in a diff.
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { corpus } from "./corpus.js";

const file = path.join(corpus, "snapshots.tsv");

export function snapshotOf({ status, score, checks }) {
  const unpassed = checks.filter((check) => check.status !== "pass");
  return [status, score, unpassed.map((check) => `${check.id} ${check.status} ${check.score}`).join(", ")].join("\t");
}

export function readSnapshots() {
  const lines = existsSync(file) ? readFileSync(file, "utf8").split("\n").filter(Boolean) : [];
  return new Map(lines.map((line) => line.split(/\t(.*)/, 2)));
}

export function saveSnapshots(snapshots) {
  const lines = [...snapshots].map((entry) => `${entry.join("\t")}\n`);
  writeFileSync(file, lines.sort().join(""));
}
