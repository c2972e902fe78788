import { existsSync, readdirSync, renameSync, rmdirSync } from "node:fs";
import path from "node:path";
import { InputError } from "../../engine/errors.js";
import { makeFolder } from "../../files/make-folder.js";
import { unusedName } from "../../files/others-files.js";
import { contains } from "../../files/places.js";
import { outPaths, ownPaths } from "../run/out-folder.js";
import { type AssignmentIdentity, isSameAssignment, readIdentity } from "./assignment-identity.js";

/**
 * Makes `out` the folder of the assignment `now`. Another assignment's results and decisions move to a folder of their
 * own under earlier/, from which they come back when that assignment is graded here again.
 */
export function switchAssignment(
  out: string,
  now: AssignmentIdentity,
  inputs: readonly string[],
  warn: (text: string) => void,
): void {
  const present = readIdentity(out);
  if (present !== undefined && isSameAssignment(out, present, now)) return;
  const { earlier } = outPaths(out);
  if (present !== undefined) {
    const input = inputs.find((file) => ownPaths(out).some((own) => contains(own, file)));
    if (input !== undefined) {
      throw new InputError(`${input} is part of the results of "${present.title}". Choose another folder with --out.`);
    }
    const name =
      present.title
        .replace(/[^\p{L}\p{N}]+/gu, "-")
        .replace(/^-|-$/g, "")
        .slice(0, 48) || "results";
    const shelf = unusedName(path.join(earlier, name));
    move(ownPaths(out), shelf);
    const what = present.lms && now.lms && present.lms !== now.lms ? "another LMS's class" : "another assignment";
    warn(
      `${out} held ${what}, "${present.title}". Its results and decisions are now in ${shelf}, and do not count here.`,
    );
  }
  const back = shelvesIn(earlier).find((shelf) => {
    const identity = readIdentity(shelf);
    return identity !== undefined && isSameAssignment(out, identity, now);
  });
  if (back === undefined || ownPaths(out).some((own) => existsSync(own))) return;
  move(ownPaths(back).reverse(), out);
  if (readdirSync(back).length === 0) rmdirSync(back);
  warn(`The results and decisions of "${now.title}" are back from ${back}.`);
}

/** The record of whose they are leaves last and returns first, so that a run killed here mixes nothing up. */
function move(files: readonly string[], to: string): void {
  makeFolder(to);
  for (const file of files) if (existsSync(file)) renameSync(file, path.join(to, path.basename(file)));
}

function shelvesIn(earlier: string): string[] {
  const entries = existsSync(earlier) ? readdirSync(earlier, { withFileTypes: true }) : [];
  return entries.flatMap((entry) => (entry.isDirectory() ? path.join(earlier, entry.name) : []));
}
