// Grades the cases of test/corpus whose id matches a pattern, and holds them to their labels and their snapshots.
import { mkdirSync, writeFileSync } from "node:fs";
import path from "node:path";
import { parseArgs } from "node:util";
import { allCases, gradeCase, mistakesIn } from "../test/corpus/corpus.js";
import { readSnapshots, saveSnapshots, snapshotOf } from "../test/corpus/snapshots.js";

const { values: options, positionals } = parseArgs({
  allowPositionals: true,
  options: { seed: { type: "string", default: "1" }, update: { type: "boolean" }, out: { type: "string" } },
});
const cases = allCases().filter(({ id }) => new RegExp(positionals[0] ?? "").test(id));
const counts = { "wrongly failed": 0, missed: 0, "known miss": 0, review: 0, changed: 0 };
const snapshots = readSnapshots();
const queue = [...cases];

function holdToSnapshot(id, now) {
  const before = snapshots.get(id);
  if (before === now) return;
  counts.changed += 1;
  if (before !== undefined) console.log(`${id}: changed\n  was ${before}\n  now ${now}`);
  if (options.update) saveSnapshots(snapshots.set(id, now));
}

function keep(id, grade) {
  const file = path.join(options.out, `${id}.json`);
  mkdirSync(path.dirname(file), { recursive: true });
  writeFileSync(file, JSON.stringify(grade, null, 2));
}

async function work() {
  for (let next = queue.shift(); next !== undefined; next = queue.shift()) {
    const grade = await gradeCase(next, Number(options.seed));
    const mistakes = mistakesIn(grade, next);
    for (const { kind, check, message } of mistakes) console.log(`${next.id}: ${kind}: ${check}: ${message}`);
    for (const kind of new Set(mistakes.map((mistake) => mistake.kind))) counts[kind] += 1;
    if (options.seed === "1") holdToSnapshot(next.id, snapshotOf(grade));
    if (options.out !== undefined) keep(next.id, grade);
  }
}

await Promise.all([work(), work()]);
console.log(
  `${cases.length} programs: ${counts["wrongly failed"]} wrongly failed, ${counts.missed} with a fault missed, ` +
    `${counts["known miss"]} with a fault that is known to be missed, ${counts.review} sent to review, ${counts.changed} changed`,
);
process.exitCode = counts["wrongly failed"] + counts.missed + (options.update ? 0 : counts.changed) === 0 ? 0 : 1;
