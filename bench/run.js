// Runs every benchmark in this folder, or the named ones. Each prints ratios measured in this one run.
import { readdirSync } from "node:fs";
import { cpus } from "node:os";

const known = readdirSync(new URL(".", import.meta.url))
  .filter((file) => file.endsWith(".js") && file !== "run.js")
  .map((file) => file.slice(0, -".js".length));
const wanted = process.argv.length > 2 ? process.argv.slice(2) : known;

console.log(`${cpus().length} × ${cpus()[0]?.model}, Node ${process.versions.node}`);
for (const name of wanted) {
  if (!known.includes(name)) {
    console.error(`There is no benchmark called "${name}". Choose from: ${known.join(", ")}.`);
    process.exit(2);
  }
  console.log(`\n## ${name}`);
  const { default: benchmark } = await import(`./${name}.js`);
  if (!(await benchmark())) process.exitCode = 1;
}
