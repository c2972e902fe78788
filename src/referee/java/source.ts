import { fileURLToPath } from "node:url";
import type { Node, Parser } from "web-tree-sitter";

export interface JavaFile {
  path: string;
  /** Without its folder. */
  name: string;
  root: Node;
}

/** A submission's Java files, parsed. The parser tolerates code that does not compile. */
export class JavaSource {
  constructor(readonly files: readonly JavaFile[]) {}

  /** Every node of the given types, with its file. */
  find(...types: string[]): { file: JavaFile; node: Node }[] {
    return this.files.flatMap((file) => file.root.descendantsOfType(types).map((node) => ({ file, node })));
  }

  /** Frees the trees, which the garbage collector cannot see. */
  close(): void {
    for (const { root } of this.files) root.tree.delete();
  }
}

let loading: Promise<Parser> | undefined;

/** Starts to load the parser, for a caller that is about to wait for something else. */
export function warmUpParser(): Promise<Parser> {
  loading ??= loadParser();
  return loading;
}

export async function parseJava(sources: readonly { path: string; text: string }[]): Promise<JavaSource> {
  const parser = await warmUpParser();
  const files = sources.flatMap(({ path, text }) => {
    const root = parser.parse(text)?.rootNode;
    return root === undefined ? [] : [{ path, name: path.slice(path.lastIndexOf("/") + 1), root }];
  });
  return new JavaSource(files);
}

export function fieldText(node: Node, field: string): string {
  return node.childForFieldName(field)?.text ?? "";
}

export function isComment({ type }: Node): boolean {
  return type === "line_comment" || type === "block_comment";
}

/** "Game.java line 12". */
export function locate({ file, node }: { file: JavaFile; node: Node }): string {
  return `${file.name} line ${node.startPosition.row + 1}`;
}

async function loadParser(): Promise<Parser> {
  const { Language, Parser } = await import("web-tree-sitter");
  await Parser.init();
  const grammar = fileURLToPath(new URL("../../../assets/grammars/tree-sitter-java.wasm", import.meta.url));
  return new Parser().setLanguage(await Language.load(grammar));
}
