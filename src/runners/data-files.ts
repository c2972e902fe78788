import { posix } from "node:path";
import { MEGABYTE, readBytes } from "../files/text.js";
import type { Submission } from "./submission.js";

const DATA_FILE = /\.(txt|csv|tsv|dat|json|properties|ini|cfg)$/i;
const MAX_DATA_FILES = 50;
const MAX_DATA_BYTES = MEGABYTE / 2;
const NAMED_FILE = /["']([^"'\n]{1,200}\.[a-z]\w{0,9})["']/gi;
const ON_OWN_MACHINE = /^(?:[a-z]:[\\/]|\/(?:Users|home|content|storage)\/|~\/)/i;

/** Puts data files where a program may look: beside its source, and in its working folder by path and by name. */
export function copyData({ files, sources, workspace, notes, doubts }: Submission): void {
  const taken = new Set(files.map((file) => file.path.split("/")[0]));
  const named = new Set(
    sources.flatMap(({ text }) => [...text.matchAll(NAMED_FILE)].map(([, name = ""]) => name.replaceAll("\\\\", "\\"))),
  );
  let room = MAX_DATA_BYTES;
  // A file that the program names is data whatever its kind, and comes first.
  const names = new Set([...named].map(baseOf));
  const others = files.filter(({ path }) => !sources.some((source) => source.path === path));
  const data = [
    ...others.filter(({ path }) => names.has(baseOf(path))),
    ...others.filter(({ path }) => DATA_FILE.test(path)),
  ];
  for (const file of [...new Set(data)].slice(0, MAX_DATA_FILES)) {
    const name = posix.basename(file.path);
    const spellings = [...named].filter((spelling) => baseOf(spelling) === baseOf(name));
    if (file.size > room) {
      if (spellings.length > 0)
        doubts.push(`${file.path} is past the limit of 512 KB of data files, and was left out.`);
      continue;
    }
    room -= file.size;
    const content = file.text ?? readBytes(file.location, MAX_DATA_BYTES);
    for (const folder of ["program", "data"]) workspace.write(`${folder}/${file.path}`, content);
    if (!taken.has(name)) workspace.write(`data/${name}`, content);
    taken.add(name);
    // Windows and macOS ignore case, and the author's working folder may have been another.
    for (const spelling of spellings.filter(canBeMade)) {
      named.delete(spelling);
      const place = posix.normalize(spelling);
      const clashes = ({ path }: { path: string }) =>
        `${place}/`.startsWith(`${path}/`) || path.startsWith(`${place}/`);
      if (
        place === name ||
        files.some(clashes) ||
        place
          .split("/")
          .slice(0, -1)
          .some((part) => names.has(part.toLowerCase()))
      )
        continue;
      workspace.write(`data/${place}`, content);
      notes.push(`The program names the file ${spelling}, and was given ${file.path} under that name.`);
    }
  }
  const absent = [...named].find((name) => ON_OWN_MACHINE.test(name));
  if (absent !== undefined) doubts.push(`The program uses the file ${absent}, a path on its author's own machine.`);
}

function baseOf(path: string): string | undefined {
  return path.split(/[\\/]/).at(-1)?.toLowerCase();
}

/** Elsewhere than on Windows, C:\Users\words.txt is a name like any other. */
function canBeMade(spelling: string): boolean {
  if (process.platform === "win32" && /[:\\]/.test(spelling)) return false;
  return !/^[/~]|\.\.|\p{Cc}/u.test(spelling) && Buffer.byteLength(spelling) < 255;
}
