import { posix } from "node:path";
import { MEGABYTE, readBytes } from "../../files/text.js";
import type { SubmittedFile } from "../../submission/list-files.js";
import type { Workspace } from "../workspace.js";
import type { Outline } from "./outline.js";

export interface Libraries {
  /** As the submission or the assignment names them. */
  names: string[];
  /** The classes that have source. A compiled copy of one never stands in for it. */
  hidden: string[];
  /** Copies them to where the host can read them, and gives the class path. */
  place(): string[];
}

const MAX_BYTES = 64 * MEGABYTE;

/** The jars, and the compiled classes that have no source, with the instructor's first. */
export function librariesOf(
  files: readonly SubmittedFile[],
  sources: readonly Outline[],
  workspace: Workspace,
): Libraries {
  const types = new Set(sources.flatMap((file) => [...file.types, posix.parse(file.path).name]));
  const usable = files
    .filter(({ size }) => size <= MAX_BYTES)
    .toSorted((one, other) => Number(other.isStarter ?? false) - Number(one.isStarter ?? false));
  const jars = usable.filter(({ path }) => /\.jar$/i.test(path));
  const classes = usable.filter(
    ({ path }) => path.endsWith(".class") && !types.has(posix.basename(path).replace(/[$.].*/, "")),
  );
  let classPath: string[] | undefined;
  const place = (): string[] => {
    for (const { location } of classes.toReversed()) {
      const bytes = readBytes(location, MAX_BYTES);
      const name = binaryName(bytes);
      if (name !== undefined) workspace.write(`libraries/classes/${name}.class`, bytes);
    }
    const copies = jars.map((jar, at) => workspace.write(`libraries/${at}.jar`, readBytes(jar.location, MAX_BYTES)));
    return [...copies, workspace.makeFolder("libraries/classes")];
  };
  return {
    names: [...jars, ...classes].map(({ path }) => path).filter((path) => !path.includes("$")),
    hidden: sources.flatMap((file) =>
      file.types.map((type) => (file.packageName ? `${file.packageName}.${type}` : type)),
    ),
    place: () => (classPath ??= place()),
  };
}

const TEXT = 1;
const LONG = 5;
const DOUBLE = 6;
/** The sizes of the constants that do not take four bytes, by tag. */
const SIZES: Readonly<Record<number, number>> = { 5: 8, 6: 8, 7: 2, 8: 2, 15: 3, 16: 2, 19: 2, 20: 2 };

/** "cs1/Keyboard". A class file's folder need not be its package's, so the name is read from its constants. */
function binaryName(bytes: Buffer): string | undefined {
  try {
    const starts: number[] = [];
    let at = 10;
    for (let index = 1; index < bytes.readUInt16BE(8); index++) {
      const tag = bytes.readUInt8(at++);
      starts[index] = at;
      at += tag === TEXT ? 2 + bytes.readUInt16BE(at) : (SIZES[tag] ?? 4);
      if (tag === LONG || tag === DOUBLE) index++;
    }
    const constantAt = (place: number): number => starts[bytes.readUInt16BE(place)] ?? -1;
    const text = constantAt(constantAt(at + 2));
    const name = bytes.toString("utf8", text + 2, text + 2 + bytes.readUInt16BE(text));
    return /^(?:[\w$]{1,80}\/){0,8}[\w$]{1,200}$/.test(name) ? name : undefined;
  } catch {
    // It is cut short, or is no class file.
    return undefined;
  }
}
