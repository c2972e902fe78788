import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";

const PACKAGE_FOLDER = /^.*node_modules[\\/](?:@[^\\/]+[\\/])?[^\\/]+/;
const NOTICE = /^(?:licen[cs]e|copying|notice)/i;

/** Writes the licence of each package that one of `modules` is from. */
export function writeLicences(modules, file) {
  const folders = new Set(modules.flatMap((module) => PACKAGE_FOLDER.exec(module) ?? []));
  const sections = [...new Set([...folders].map(licenceOf))].sort();
  writeFileSync(file, ["playgrade includes code from these packages.", ...sections].join(`\n\n${"-".repeat(80)}\n`));
}

function licenceOf(folder) {
  const { name, version, license, author } = JSON.parse(readFileSync(path.join(folder, "package.json"), "utf8"));
  const notices = readdirSync(folder).filter((file) => NOTICE.test(file));
  if (notices.length === 0 && !license) throw new Error(`${name} names no licence, so it cannot be bundled.`);
  const texts = notices.map((file) => readFileSync(path.join(folder, file), "utf8").trim());
  const credit = `By ${author?.name ?? author ?? "its authors"}. The package has no licence file.`;
  return [`${name} ${version} (${license})`, ...(texts.length > 0 ? texts : [credit])].join("\n\n");
}
