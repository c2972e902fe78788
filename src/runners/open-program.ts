import { MEGABYTE, readBytes } from "../files/text.js";
import type { OpenedProgram, ProgramSource, RunSettings } from "./contract.js";
import { openJava } from "./java/open-java.js";
import { listSubmission, readSources, type SubmittedFile, Unbuildable, withStarters } from "./submission-files.js";
import { Workspace } from "./workspace.js";

const DATA_FILE = /\.(txt|csv|tsv|dat|json|properties|ini|cfg)$/i;
const MAX_DATA_FILES = 50;

/** Finds, builds and starts a student's program. Close the result, whether or not it has a `program`. */
export async function openProgram(source: ProgramSource, settings: RunSettings): Promise<OpenedProgram> {
  if ("command" in source) throw new Error("commands cannot be run yet");
  const workspace = new Workspace();
  const found: Pick<OpenedProgram, "language" | "sources" | "notes" | "close"> = {
    language: "none",
    sources: [],
    notes: [],
    close: () => workspace.close(),
  };
  try {
    const own = listSubmission(source.path, found.notes);
    const isSource = (file: SubmittedFile) => /\.java$/i.test(file.path);
    if (!own.some(isSource)) throw new Unbuildable("No Java, Python or C++ source file was found.");
    found.language = "java";
    const files = withStarters(own, settings.starterFiles ?? [], "");
    const sources = readSources(files.filter(isSource), found.notes);
    found.sources = sources.filter(({ path }) => !files.some((file) => file.path === path && file.isStarter));
    copyData(files, workspace);
    return { ...found, program: await openJava(sources, workspace, settings, found.notes) };
  } catch (error) {
    await workspace.close();
    if (error instanceof Unbuildable) return { ...found, problem: error.message, details: error.details };
    throw error;
  }
}

function copyData(files: readonly SubmittedFile[], workspace: Workspace): void {
  const data = files.filter((file) => DATA_FILE.test(file.path) && file.size <= MEGABYTE / 4);
  for (const file of data.slice(0, MAX_DATA_FILES)) {
    workspace.write(`data/${file.path}`, readBytes(file.location, MEGABYTE));
  }
}
