import { requireOutside } from "../../files/places.js";
import { claimForShard, claimOutFolder, requireNotOwn } from "../run/out-folder.js";
import { type AssignmentIdentity, readIdentity, saveIdentity } from "./assignment-identity.js";
import { forgottenFiles, saveNamedFiles } from "./forgotten-files.js";
import { switchAssignment } from "./switch-assignment.js";

interface Opening {
  out: string;
  identity: AssignmentIdentity;
  /** All that the run reads. */
  inputs: readonly string[];
  /** The files that count only in runs that name them, by flag. */
  named: Readonly<Record<string, readonly string[]>>;
  junit: readonly string[];
}

/**
 * How `grade` and `merge` begin: from here on, whatever decisions `out` holds are this assignment's. The function that it
 * gives claims the folder for writing, and is called once those decisions have been checked.
 */
export function openFolder(
  { out, identity, inputs, named, junit }: Opening,
  warn: (text: string) => void,
): (shard?: number) => void {
  requireOutside(out, inputs, "--out");
  for (const file of junit) {
    requireOutside(file, inputs, "--junit");
    requireNotOwn(out, file, "--junit");
  }
  switchAssignment(out, identity, inputs, warn);
  for (const text of forgottenFiles(out, named)) warn(text);
  return (shard) => {
    claimOutFolder(out, inputs);
    claimForShard(out, shard);
    saveIdentity(out, { ...identity, lms: identity.lms ?? readIdentity(out)?.lms });
    saveNamedFiles(out, named);
  };
}
