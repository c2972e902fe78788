// Builds the review app's page, with the packages that it uses, into dist/review/app.
import { copyFileSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { build } from "rolldown";

const [FROM, TO] = ["src/review/app", "dist/review/app"];

/** Returns the paths of all the modules that went in. */
export async function bundleReviewApp() {
  const { output } = await build({
    input: `${FROM}/main.tsx`,
    platform: "browser",
    tsconfig: `${FROM}/tsconfig.json`,
    output: { file: `${TO}/app.js`, minify: true },
  });
  const styles = readdirSync(`${FROM}/styles`).sort();
  writeFileSync(`${TO}/app.css`, styles.map((name) => readFileSync(`${FROM}/styles/${name}`, "utf8")).join("\n"));
  copyFileSync(`${FROM}/index.html`, `${TO}/index.html`);
  return output.flatMap(({ moduleIds = [] }) => moduleIds);
}
