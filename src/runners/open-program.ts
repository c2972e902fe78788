import { posix } from "node:path";
import {
  listSubmission,
  readSources,
  type SubmittedFile,
  Unbuildable,
  withStarters,
} from "../submission/list-files.js";
import { withRecoveredSources } from "../submission/recover/recover-sources.js";
import { cancellable } from "./cancellation.js";
import { chooseConfinement } from "./confinement/confinement.js";
import type { OpenedProgram, ProgramSource, RunSettings } from "./contract.js";
import { copyData } from "./data-files.js";
import { recognise } from "./languages.js";
import { openCommand } from "./open-command.js";
import { Workspace } from "./workspace.js";

/** Finds, builds and starts a student's program. Close the result, whether or not it has a `program`. */
export async function openProgram(source: ProgramSource, settings: RunSettings): Promise<OpenedProgram> {
  const workspace = new Workspace(await chooseConfinement(settings.sandboxed), settings.hidden);
  const found: Pick<OpenedProgram, "language" | "sources" | "notes" | "doubts" | "processIds" | "close"> = {
    language: "none",
    sources: [],
    notes: [],
    doubts: [],
    processIds: () => workspace.processIds,
    close: () => workspace.close(),
  };
  try {
    if ("command" in source) {
      return {
        ...found,
        language: "command",
        program: cancellable(await openCommand(source.command, workspace, settings.limits)),
      };
    }
    const { notes, doubts } = found;
    const own = await withRecoveredSources(listSubmission(source.path, notes), found, settings.starterFiles);
    const language = recognise(own);
    found.language = language.name;
    const isSource = (file: SubmittedFile) => language.extension.test(file.path);
    const largest = own.filter(isSource).reduce((one, other) => (other.size > one.size ? other : one));
    const files = withStarters(own, settings.starterFiles ?? [], posix.dirname(largest.path));
    const sources = readSources(files.filter(isSource), found.notes);
    const starters = new Set(files.filter((file) => file.isStarter).map((file) => file.path));
    const tests = language.testsAmong?.(sources) ?? [];
    found.sources = sources.filter((file) => !starters.has(file.path) && !tests.includes(file.path));
    const submission = { sources, starters, files, workspace, settings, notes, doubts };
    copyData(submission);
    return { ...found, program: cancellable(await language.open(submission)) };
  } catch (error) {
    await workspace.close();
    if (!(error instanceof Unbuildable)) throw error;
    if (error.doubt !== undefined) found.doubts.unshift(error.doubt);
    return { ...found, problem: error.message, details: error.details };
  }
}
