import path from "node:path";
import { buffer } from "node:stream/consumers";
import { execa } from "execa";
import { ZipFile } from "yazl";
import type { Assignment } from "../assignment/assignment.js";
import { InputError } from "../engine/errors.js";
import { saveFile } from "../files/atomic.js";
import { packagePath } from "../files/package-files.js";
import { jsonText } from "../files/printable.js";
import { TemporaryFolder } from "../files/temporary-folder.js";
import { readBytes } from "../files/text.js";
import { DEFAULT_LIMITS } from "../runners/limits.js";
import { BUNDLED_PLAYGRADE, bundleOf } from "./bundle.js";
import { type GradescopeSettings, SETTINGS_FILE } from "./gradescope-settings.js";
import { MAX_FILE_BYTES } from "./trace-imports.js";

const ENTRY = "dist/packaging/gradescope-main.js";
const SCRIPTS = ["setup.sh", "run_autograder"];

/** Gradescope's autograder zip. The same inputs give the same bytes. */
export async function gradescopeZip(
  assignment: Assignment,
  seed: number,
  warn: (text: string) => void,
): Promise<Buffer> {
  if (assignment.latePenalty) warn("latePenalty is not applied on Gradescope, which keeps its own record of lateness.");
  if (assignment.limits.memoryMb > DEFAULT_LIMITS.memoryMb) {
    warn("limits.memoryMb may not fit in Gradescope's default 768 MB. Choose a larger container in its settings.");
  }
  const { bundle, loading } = await bundleOf(assignment, ENTRY);
  const settings: GradescopeSettings = { formatVersion: 1, ...loading, seed };
  bundle.set(SETTINGS_FILE, Buffer.from(jsonText(settings))).set("node-version", Buffer.from(`${process.version}\n`));
  for (const name of SCRIPTS) bundle.set(name, packagePath(`assets/gradescope/${name}`));
  const files = [...bundle]
    .sort(([one], [other]) => (one < other ? -1 : 1))
    .map(([place, from]) => ({ place, content: typeof from === "string" ? readBytes(from, MAX_FILE_BYTES) : from }));
  if (files.some(({ place }) => place.startsWith("assignment/game/"))) await requireLoadable(files, assignment);

  const zip = new ZipFile();
  const time = { mtime: new Date(2000, 0, 1), forceDosTimestamp: true };
  for (const { place, content } of files) {
    zip.addBuffer(content, place, { ...time, mode: SCRIPTS.includes(place) ? 0o100755 : 0o100644 });
  }
  zip.end();
  return buffer(zip.outputStream);
}

/** A game's module can reach files in ways that reading it does not show, so it is tried away from them. */
async function requireLoadable(files: { place: string; content: Buffer }[], { reference }: Assignment): Promise<void> {
  const temporary = new TemporaryFolder();
  const cwd = temporary.path;
  try {
    for (const { place, content } of files) saveFile(path.join(cwd, place), content);
    const args = [path.join(BUNDLED_PLAYGRADE, ENTRY), "."];
    const { failed, stderr } = await execa(process.execPath, args, { cwd, reject: false });
    if (!failed) return;
    throw new InputError(
      `The game of ${reference.source} does not load from the zip: ${stderr.replaceAll(cwd + path.sep, "")}\n` +
        'Name each file that it needs in an import with a relative path, or as new URL("./words.txt", import.meta.url).',
    );
  } finally {
    await temporary.remove();
  }
}
