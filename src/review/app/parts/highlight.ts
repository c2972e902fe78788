import Prism, { type TokenStream } from "prismjs/components/prism-core.js";
import "prismjs/components/prism-clike.js";
import "prismjs/components/prism-c.js";
import "prismjs/components/prism-cpp.js";
import "prismjs/components/prism-java.js";
import "prismjs/components/prism-python.js";
import { printable } from "../../../files/printable.js";
import type { SourceFile } from "../../../submission/list-files.js";

export interface Piece {
  text: string;
  /** Prism's name for it, such as "keyword". */
  kind: string | undefined;
}

/** Past this, colouring could hold the page up. */
const MAX_COLOURED_LENGTH = 100_000;

/** The lines of a file as pieces of text. Prism only cuts the text up: it makes no markup. */
export function highlight({ path, text }: SourceFile): Piece[][] {
  const shown = printable(text).replace(/\n$/, "");
  const grammar = Prism.languages[/\.py$/i.test(path) ? "python" : /\.java$/i.test(path) ? "java" : "cpp"];
  const lines: Piece[][] = [[]];
  const add = (stream: TokenStream, kind?: string): void => {
    if (Array.isArray(stream)) for (const part of stream) add(part, kind);
    else if (typeof stream !== "string") add(stream.content, stream.type);
    else {
      for (const [at, part] of stream.split("\n").entries()) {
        if (at > 0) lines.push([]);
        if (part !== "") lines.at(-1)?.push({ text: part, kind });
      }
    }
  };
  add(grammar === undefined || shown.length > MAX_COLOURED_LENGTH ? shown : Prism.tokenize(shown, grammar));
  return lines;
}
