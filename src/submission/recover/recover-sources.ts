import { basename, posix } from "node:path";
import { openZip, Refusal } from "../../files/archive.js";
import { decodeText, MEGABYTE, readBytes } from "../../files/text.js";
import { isSourceName } from "../file-kinds.js";
import { type SubmittedFile, Unbuildable } from "../list-files.js";
import { Unpacker } from "../unpack.js";
import { MAX_LISTED_ENTRIES } from "../walk.js";
import { isRichText, textOfDocument, textOfOfficeDocument } from "./documents.js";
import { notebookSources } from "./notebook.js";
import { pastedSources } from "./pasted-source.js";

interface Remarks {
  notes: string[];
  doubts: string[];
}

/** A notebook or a document may be mostly pictures. */
const MAX_BYTES = 64 * MEGABYTE;
const MAX_DOCUMENTS = 20;
/** What Canvas, Moodle and D2L call the text that a student pasted. */
const TEXT_BOX = /text[^/]*\.html$/i;
const TEXT_DOCUMENT = /\.(txt|text|html?|md|rtf|bak|jav|java[~_]|py~)$|(^|\/)[^./]+$/i;

/**
 * `files`, and the source that lies inside some of them: a notebook, Game.java.txt, and where there is nothing else, a
 * jar or pasted text. Nothing on disk changes.
 */
export async function withRecoveredSources(
  files: readonly SubmittedFile[],
  remarks: Remarks,
  starterFiles: readonly string[] = [],
): Promise<SubmittedFile[]> {
  const recovery = new Recovery(files, remarks, starterFiles);
  recovery.fromNamedFiles();
  if (!recovery.hasSource) await recovery.fromJars();
  recovery.fromPastedText();
  if (!recovery.hasSource) await recovery.fromOfficeDocuments();
  return [...recovery.all.values()];
}

/** The same for a caller that cannot wait, and so goes without jars and Office documents. */
export function withSourcesInText(files: readonly SubmittedFile[]): SubmittedFile[] {
  const recovery = new Recovery(files, { notes: [], doubts: [] }, []);
  recovery.fromNamedFiles();
  recovery.fromPastedText();
  return [...recovery.all.values()];
}

class Recovery {
  readonly all: Map<string, SubmittedFile>;
  private readonly starters: string[];
  private readonly own: SubmittedFile[];

  constructor(
    files: readonly SubmittedFile[],
    private readonly remarks: Remarks,
    starterFiles: readonly string[],
  ) {
    this.all = new Map(files.map((file) => [file.path, file]));
    this.starters = starterFiles.map((file) => basename(file));
    this.own = files.filter((file) => this.isOwn(file) && file.size <= MAX_BYTES);
  }

  get hasSource(): boolean {
    return [...this.all.values()].some((file) => isSourceName(file.path) && file.size > 0 && this.isOwn(file));
  }

  fromNamedFiles(): void {
    const { notes, doubts } = this.remarks;
    for (const file of this.own) {
      const { name, ext, base } = posix.parse(file.path);
      if (/^\.ipynb$/i.test(ext)) {
        const names = this.add(file, notebookSources(decodeText(read(file)), `${name}.py`));
        if (names === "") continue;
        notes.push(`The code cells of ${file.path} were run in order as ${names}, without magics and shell commands.`);
        doubts.push(
          `${file.path} is a notebook. All its cells were run from the top, which its author may not have done.`,
        );
      } else if (/^\.(txt|rtf)$/i.test(ext) && isSourceName(name)) {
        const text = textOfDocument(read(file), base);
        if (this.add(file, new Map([[name, text]])))
          notes.push(`${file.path} was saved as a text file, and was built as ${name}.`);
        else this.passOver(file, text);
      } else if (isSourceName(base) && isRichText(read(file).toString("latin1", 0, 8))) {
        this.add(file, new Map([[base, textOfDocument(read(file), base)]]));
        notes.push(`${file.path} was saved as rich text, and its plain text was built.`);
      }
    }
  }

  /** A course's library may carry its sources too, so those that lie where libraries do come last. */
  async fromJars(): Promise<void> {
    const jars = this.named(/\.jar$/i);
    const likely = jars.filter(({ path }) => !/(^|\/)libs?\//i.test(path));
    for (const jar of likely.length > 0 ? likely : jars) {
      if (this.add(jar, await jarSources(read(jar), jar.path)))
        this.remarks.notes.push(`The source files inside ${jar.path} were built.`);
    }
  }

  fromPastedText(): void {
    const { hasSource } = this;
    for (const file of this.named(hasSource ? TEXT_BOX : TEXT_DOCUMENT)) {
      const text = textOfDocument(read(file), file.path);
      if (!hasSource) this.addPasted(file, text);
      else for (const source of pastedSources(text, "").values()) this.passOver(file, source);
    }
  }

  async fromOfficeDocuments(): Promise<void> {
    for (const file of this.named(/\.(docx|odt)$/i))
      this.addPasted(file, await textOfOfficeDocument(read(file), file.path));
  }

  private addPasted(file: SubmittedFile, text: string): void {
    const names = this.add(file, pastedSources(text, posix.parse(file.path).name));
    if (names === "") return;
    this.remarks.notes.push(
      `No source file was handed in. The program in the text of ${file.path} was built as ${names}.`,
    );
    this.remarks.doubts.push(
      `The program was taken from the text of ${file.path}, and pasting or saving it there may have changed it.`,
    );
  }

  /** It may be from a later attempt than the source file that is built. */
  private passOver({ path }: SubmittedFile, text: string): void {
    const bare = (source: string): string => source.replace(/\s+/g, "");
    const isCopy = this.own.some(
      (file) => isSourceName(file.path) && bare(decodeText(read(file))).includes(bare(text)),
    );
    if (!isCopy) this.remarks.doubts.push(`${path} holds another version of the program, which was not graded.`);
  }

  /** Puts `sources` beside the file that they came from, unless a name is taken, and lists those that were added. */
  private add(from: SubmittedFile, sources: Map<string, string>): string {
    const added = [...sources].flatMap(([name, text]) => {
      const path = posix.join(posix.dirname(from.path), name);
      if (path !== from.path && this.all.get(path)?.size) return [];
      this.all.set(path, { path, location: from.location, size: text.length, text });
      return name;
    });
    return added.join(", ");
  }

  private named(name: RegExp): SubmittedFile[] {
    return this.own.filter(({ path }) => name.test(path)).slice(0, MAX_DOCUMENTS);
  }

  private isOwn({ path }: SubmittedFile): boolean {
    return !this.starters.includes(posix.basename(path));
  }
}

function read({ location }: SubmittedFile): Buffer {
  return readBytes(location, MAX_BYTES);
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
