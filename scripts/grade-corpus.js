// Grades every program of test/corpus, or those whose id holds the first argument. The second is the seed.
import { allCases, mistakesOn } from "../test/corpus/corpus.js";

const [filter = "", seed = "1"] = process.argv.slice(2);
const cases = allCases().filter(({ id }) => id.includes(filter));
const counts = { "wrongly failed": 0, missed: 0, review: 0 };
const queue = [...cases];

async function work() {
  for (let next = queue.shift(); next !== undefined; next = queue.shift()) {
    const mistakes = await mistakesOn(next, Number(seed));
    for (const { kind, check, message } of mistakes) console.log(`${next.id}: ${kind}: ${check}: ${message}`);
    for (const kind of new Set(mistakes.map((mistake) => mistake.kind))) counts[kind] += 1;
  }
}

await Promise.all([work(), work()]);
console.log(
  `${cases.length} programs: ${counts["wrongly failed"]} wrongly failed, ${counts.missed} with a fault missed, ${counts.review} sent to review`,
);
process.exitCode = counts["wrongly failed"] + counts.missed === 0 ? 0 : 1;
