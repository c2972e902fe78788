import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import path from "node:path";
import { InputError } from "../../engine/errors.js";
import { errorCode, explainFileError } from "../../files/file-errors.js";
import { makeFolder } from "../../files/make-folder.js";
import { contains, requireOutside, resolved } from "../../files/places.js";

/** Where each thing lies in a results folder. */
export function outPaths(out: string) {
  return {
    results: path.join(out, "results.json"),
    grades: path.join(out, "grades.csv"),
    report: path.join(out, "index.html"),
    overrides: path.join(out, "overrides.csv"),
    feedback: path.join(out, "feedback"),
    feedbackZip: path.join(out, "feedback.zip"),
    submissions: path.join(out, "submissions"),
    saved: path.join(out, ".playgrade"),
    records: path.join(out, ".records"),
    earlier: path.join(out, "earlier"),
  };
}

/** What other commands, and the review app, add to a results folder. */
const ADDED = /^(?:\.shard|decisions\.json|verdicts\.json|regraded|similarity\.csv|\w+-import\.\w+)$/;

/** All that belongs to the folder's assignment, decisions first and its records last. Some of it may not exist. */
export function ownPaths(out: string): string[] {
  const { overrides, results, records, earlier: _, ...rest } = outPaths(out);
  const added = existsSync(out) ? readdirSync(out).filter((name) => ADDED.test(name)) : [];
  return [overrides, ...added.map((name) => path.join(out, name)), ...Object.values(rest), results, records];
}

/** For a further report that the user has named. */
export function requireNotOwn(out: string, file: string, flag: string): void {
  const isAdded = ADDED.test(path.basename(file)) && resolved(path.dirname(file)) === resolved(out);
  if (!isAdded && ![...ownPaths(out), outPaths(out).earlier].some((own) => contains(own, file))) return;
  throw new InputError(`${file} is part of the results in ${out}. Choose another place with ${flag}.`);
}

/** Makes `out` ready, once it is sure that writing there changes no input and replaces nothing of somebody else's. */
export function claimOutFolder(out: string, inputs: readonly string[]): void {
  const { saved, records, submissions, feedback, feedbackZip, grades, report, results } = outPaths(out);
  const replaced = [submissions, feedback, feedbackZip, grades, report, results, path.join(out, "verdicts.json")];
  requireOutside(out, inputs, "--out");
  for (const input of inputs) {
    if ([saved, records, ...replaced].some((ours) => contains(ours, input))) {
      throw new InputError(
        `${input} would be replaced by the results in ${out}. Move it, or choose another folder with --out.`,
      );
    }
  }
  // A copy of a results folder may have lost its hidden part.
  const isOurs =
    existsSync(saved) || existsSync(records) || [results, grades, report].every((file) => existsSync(file));
  const inTheWay = isOurs ? undefined : replaced.find((file) => existsSync(file));
  if (inTheWay !== undefined) {
    throw new InputError(
      `${inTheWay} is not from "playgrade grade", and would be replaced. Choose another folder with --out.`,
    );
  }
  try {
    makeFolder(saved);
  } catch (error) {
    throw explainFileError(error, out, "write");
  }
}

/** Two shards in one folder would remove each other's work, and the jobs of a cluster all start at once. */
export function claimForShard(out: string, index: number | undefined): void {
  const marker = path.join(out, ".shard");
  if (index === undefined) {
    rmSync(marker, { force: true });
    return;
  }
  try {
    writeFileSync(marker, String(index), { flag: "wx" });
  } catch (error) {
    if (errorCode(error) !== "EEXIST") throw explainFileError(error, marker, "write");
    if (readFileSync(marker, "utf8") === String(index)) return;
    throw new InputError(`${out} belongs to another shard. Give each its own folder, such as --out shard-${index}.`);
  }
}

/** Removes what an earlier run left in one of our folders. */
export function keepOnly(folder: string, names: Iterable<string>): void {
  const kept = new Set(names);
  for (const name of existsSync(folder) ? readdirSync(folder) : []) {
    if (!kept.has(name.normalize("NFC"))) rmSync(path.join(folder, name), { recursive: true, force: true });
  }
}
