import { basename, posix } from "node:path";
import { openZip, Refusal } from "../../files/archive.js";
import { decodeText, MEGABYTE, readBytes } from "../../files/text.js";
import { isSourceName } from "../file-kinds.js";
import { type SubmittedFile, Unbuildable } from "../list-files.js";
import { Unpacker } from "../unpack.js";
import { MAX_LISTED_ENTRIES } from "../walk.js";
import { isRichText, textOfDocument } from "./documents.js";
import { pastedSources } from "./pasted-source.js";

interface Remarks {
  notes: string[];
  doubts: string[];
}

/** A notebook or a document may be mostly pictures. */
const MAX_BYTES = 64 * MEGABYTE;
const MAX_PASTED_CHARACTERS = MEGABYTE / 4;
const MAX_DOCUMENTS = 20;
const DOCUMENT = /\.(txt|text|html?|md|rtf|docx|odt|bak|jav|java[~_]|py~)$|(^|\/)[^./]+$/i;

/**
 * `files`, and the source that lies inside some of them: a notebook, Game.java.txt, and where there is nothing else, a
 * jar or pasted text. Nothing on disk changes.
 */
export async function withRecoveredSources(
  files: readonly SubmittedFile[],
  { notes, doubts }: Remarks,
  starterFiles: readonly string[] = [],
): Promise<SubmittedFile[]> {
  const all = new Map(files.map((file) => [file.path, file]));
  const isOwn = ({ path }: SubmittedFile) =>
    !starterFiles.some((starter) => basename(starter) === posix.basename(path));
  const hasSource = () => [...all.values()].some((file) => isSourceName(file.path) && file.size > 0 && isOwn(file));
  const add = (from: SubmittedFile, sources: Map<string, string>): string => {
    const added = [...sources].flatMap(([name, text]) => {
      const path = posix.join(posix.dirname(from.path), name);
      if (path !== from.path && all.get(path)?.size) return [];
      all.set(path, { path, location: from.location, size: text.length, text });
      return name;
    });
    return added.join(", ");
  };
  const candidates = files.filter((file) => isOwn(file) && file.size <= MAX_BYTES);
  const read = (file: SubmittedFile): Buffer => readBytes(file.location, MAX_BYTES);

  for (const file of candidates) {
    const { name, ext, base } = posix.parse(file.path);
    if (/^\.ipynb$/i.test(ext)) {
      const { notebookSources } = await import("./notebook.js");
      const names = add(file, notebookSources(decodeText(read(file)), `${name}.py`));
      if (names === "") continue;
      notes.push(`The code cells of ${file.path} were run in order as ${names}, without magics and shell commands.`);
      doubts.push(
        `${file.path} is a notebook. All its cells were run from the top, which its author may not have done.`,
      );
    } else if (/^\.(txt|rtf)$/i.test(ext) && isSourceName(name)) {
      const names = add(file, new Map([[name, await textOfDocument(read(file), base)]]));
      if (names !== "") notes.push(`${file.path} was saved as a text file, and was built as ${names}.`);
    } else if (isSourceName(base) && isRichText(read(file).toString("latin1", 0, 8))) {
      add(file, new Map([[base, await textOfDocument(read(file), base)]]));
      notes.push(`${file.path} was saved as rich text, and its plain text was built.`);
    }
  }
  if (hasSource()) return [...all.values()];

  // A course's library may carry its sources too, so those that lie where libraries do come last.
  const jars = candidates.filter(({ path }) => /\.jar$/i.test(path));
  const ownJars = jars.filter(({ path }) => !/(^|\/)libs?\//i.test(path));
  for (const jar of ownJars.length > 0 ? ownJars : jars) {
    if (add(jar, await jarSources(read(jar), jar.path))) notes.push(`The source files inside ${jar.path} were built.`);
  }
  if (hasSource()) return [...all.values()];

  for (const file of candidates.filter(({ path }) => DOCUMENT.test(path)).slice(0, MAX_DOCUMENTS)) {
    const text = await textOfDocument(read(file), file.path);
    const names = text.length <= MAX_PASTED_CHARACTERS && add(file, pastedSources(text, posix.parse(file.path).name));
    if (!names) continue;
    notes.push(`No source file was handed in. The program in the text of ${file.path} was built as ${names}.`);
    doubts.push(
      `The program was taken from the text of ${file.path}, and pasting or saving it there may have changed it.`,
    );
  }
  return [...all.values()];
}

/** Its sources and the text files that they may read, under the limits of any archive. */
async function jarSources(bytes: Buffer, path: string): Promise<Map<string, string>> {
  try {
    const jar = await openZip(bytes, path, MAX_LISTED_ENTRIES);
    const wanted = jar.entries.filter((entry) => /\.(java|txt|csv)$/i.test(entry.path));
    const files = await new Unpacker().unpack(wanted, `${posix.parse(path).name}/`).finally(jar.close);
    return new Map(
      [...files.keys()].some(isSourceName) ? [...files].map(([name, file]) => [name, decodeText(file)]) : [],
    );
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    throw new Unbuildable(error.message, [], `${path} could not be opened: ${error.message}`);
  }
}
