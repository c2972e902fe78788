// Joins the compiled modules and the packages that they use into dist/chunks, which halves the time to start and leaves
// little to install. The packages under "dependencies" stay outside, as they load files of their own.
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { build } from "rolldown";
import { withSteadyShapes } from "./steady-shapes.js";

const STARTED_FROM_OUTSIDE = ["dist/cli/main.js", "dist/index.js"];
/** How a module names a file beside it, such as a worker's, and how it names one from the package's root. */
const BESIDE = /new URL\("(\.[^"]+)", import\.meta\.url\)/g;
const FROM_ROOT = /"(dist\/[^"]+\.js)"/g;

/** Returns the paths of all the modules that went in. */
export async function bundle() {
  const modules = readdirSync("dist", { recursive: true })
    .filter((name) => name.endsWith(".js") && existsSync(path.join("src", name.replace(/js$/, "ts"))))
    .map((name) => fromRoot(path.join("dist", name)));
  for (const file of modules) writeFileSync(file, withSteadyShapes(readFileSync(file, "utf8")));
  const named = new Set([...STARTED_FROM_OUTSIDE, ...modules.flatMap(filesNamedIn)]);
  const entries = modules.filter((file) => named.has(file));
  const { dependencies } = JSON.parse(readFileSync("package.json", "utf8"));
  const { output } = await build({
    input: Object.fromEntries(entries.map((file) => [file.slice("dist/".length, -3).replaceAll("/", "-"), file])),
    platform: "node",
    external: (name) => Object.keys(dependencies).some((kept) => `${name}/`.startsWith(`${kept}/`)),
    plugins: [{ name: "keep-places", transform: { filter: { id: { exclude: /node_modules/ } }, handler: keepPlaces } }],
    output: { dir: "dist/chunks", entryFileNames: "[name]-[hash].js", comments: { legal: true, jsdoc: false } },
  });
  for (const chunk of output.filter(({ isEntry }) => isEntry)) writeEntry(chunk);
  // The other modules stay for tests and scripts to import, but are not packed.
  const unpacked = modules.filter((file) => !named.has(file));
  writeFileSync("dist/.npmignore", unpacked.map((file) => `${file.slice("dist".length)}\n`).join(""));
  return output.flatMap(({ moduleIds = [] }) => moduleIds);
}

function filesNamedIn(file) {
  const code = readFileSync(file, "utf8");
  const beside = [...code.matchAll(BESIDE)].map(([, name]) => path.posix.join(path.posix.dirname(file), name));
  return [...beside, ...[...code.matchAll(FROM_ROOT)].map(([, name]) => name)];
}

/** A module's code moves to dist/chunks, and the files that it names do not. */
function keepPlaces(code, file) {
  const moved = (name) => `../../${fromRoot(path.resolve(path.dirname(file), name))}`;
  return code.replace(BESIDE, (_, name) => `new URL("${moved(name)}", import.meta.url)`);
}

/** Puts a module that only passes the chunk on where the entry's own code was. */
function writeEntry({ facadeModuleId, fileName, exports }) {
  const place = path.posix.relative(path.posix.dirname(fromRoot(facadeModuleId)), `dist/chunks/${fileName}`);
  const chunk = JSON.stringify(place.startsWith(".") ? place : `./${place}`);
  const [shebang = ""] = /^#!.*\n/.exec(readFileSync(facadeModuleId, "utf8")) ?? [];
  writeFileSync(facadeModuleId, `${shebang}export { ${exports.join(", ")} } from ${chunk};\n`);
}

function fromRoot(file) {
  return path.relative(".", file).replaceAll(path.sep, "/");
}
