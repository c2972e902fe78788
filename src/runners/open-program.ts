import { posix } from "node:path";
import { MEGABYTE, readBytes } from "../files/text.js";
import {
  listSubmission,
  readSources,
  type SubmittedFile,
  Unbuildable,
  withStarters,
} from "../submission/list-files.js";
import { chooseConfinement } from "./confinement/confinement.js";
import type { OpenedProgram, ProgramSource, RunSettings } from "./contract.js";
import { recognise } from "./languages.js";
import { openCommand } from "./open-command.js";
import { Workspace } from "./workspace.js";

const DATA_FILE = /\.(txt|csv|tsv|dat|json|properties|ini|cfg)$/i;
const MAX_DATA_FILES = 50;
const MAX_DATA_BYTES = MEGABYTE / 2;

/** Finds, builds and starts a student's program. Close the result, whether or not it has a `program`. */
export async function openProgram(source: ProgramSource, settings: RunSettings): Promise<OpenedProgram> {
  const workspace = new Workspace(await chooseConfinement(settings.sandboxed), settings.hidden);
  const found: Pick<OpenedProgram, "language" | "sources" | "notes" | "close"> = {
    language: "none",
    sources: [],
    notes: [],
    close: () => workspace.close(),
  };
  try {
    if ("command" in source) {
      return { ...found, language: "command", program: await openCommand(source.command, workspace, settings.limits) };
    }
    const own = listSubmission(source.path, found.notes);
    const language = recognise(own);
    found.language = language.name;
    const isSource = (file: SubmittedFile) => language.extension.test(file.path);
    const largest = own.filter(isSource).reduce((one, other) => (other.size > one.size ? other : one));
    const files = withStarters(own, settings.starterFiles ?? [], posix.dirname(largest.path));
    const sources = readSources(files.filter(isSource), found.notes);
    const starters = new Set(files.filter((file) => file.isStarter).map((file) => file.path));
    found.sources = sources.filter((file) => !starters.has(file.path));
    copyData(files, workspace);
    return { ...found, program: await language.open({ sources, starters, workspace, settings, notes: found.notes }) };
  } catch (error) {
    await workspace.close();
    if (error instanceof Unbuildable) return { ...found, problem: error.message, details: error.details };
    throw error;
  }
}

/** Puts data files where a program may look: beside its source, and in its working folder by path and by name. */
function copyData(files: readonly SubmittedFile[], workspace: Workspace): void {
  const taken = new Set(files.map((file) => file.path.split("/")[0]));
  const data = files.filter((file) => DATA_FILE.test(file.path));
  let room = MAX_DATA_BYTES;
  for (const file of data.slice(0, MAX_DATA_FILES)) {
    if (file.size > room) continue;
    room -= file.size;
    const name = posix.basename(file.path);
    const content = readBytes(file.location, MAX_DATA_BYTES);
    for (const folder of ["program", "data"]) workspace.write(`${folder}/${file.path}`, content);
    if (!taken.has(name)) workspace.write(`data/${name}`, content);
    taken.add(name);
  }
}
