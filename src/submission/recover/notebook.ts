import { z } from "zod";

const lines = z.union([z.string(), z.array(z.string()).transform((parts) => parts.join(""))]);
const notebookSchema = z.object({
  cells: z.array(z.object({ cell_type: z.string(), source: lines.default("") })),
  metadata: z.object({ kernelspec: z.object({ language: z.string().optional() }).optional() }).optional(),
});

/** Cell magics whose body is still Python that runs. */
const WRAPS_PYTHON = /^\s*%%(time|capture|prun)\b/;
const WRITES_FILE = /^\s*%%(?:writefile|file)[ \t]+(?:\S*\/)?([\w-]+\.(?:java|py|c|cpp|h))[ \t]*\n/;
/** `%magic`, `!command` and `name?`, which are IPython's and not Python's. */
const NOT_PYTHON = /^([ \t]*)(?:%{1,2}[a-z]|![\w./ ]|\w+ *= *[!%][a-z]|[\w.]+\?{1,2}$|pip3? install )/;
const PYTHON_TOKEN =
  /#.*|"""[\s\S]*?(?:"""|$)|'''[\s\S]*?(?:'''|$)|"(?:\\.|[^"\\\n])*"?|'(?:\\.|[^'\\\n])*'?|[()[\]{}]|\\\n|\n/g;

/** A notebook's code cells as one program, under `name`, and the files that its cells write. */
export function notebookSources(json: string, name: string): Map<string, string> {
  const sources = new Map<string, string>();
  const notebook = notebookSchema.safeParse(parsed(json)).data;
  if (!notebook || !/python/i.test(notebook.metadata?.kernelspec?.language ?? "python")) return sources;
  const program: string[] = [];
  for (const { cell_type, source } of notebook.cells) {
    const cell = source.replace(/\r\n?/g, "\n");
    if (cell_type !== "code") continue;
    const [heading, file] = WRITES_FILE.exec(cell) ?? [];
    if (heading && file) sources.set(file, cell.slice(heading.length));
    else if (!/^\s*%%/.test(cell) || WRAPS_PYTHON.test(cell)) program.push(withoutMagics(dedented(cell)));
  }
  if (program.some((cell) => /^(?!pass$|#)\S/m.test(cell)) && !sources.has(name))
    sources.set(name, `${program.join("\n\n")}\n`);
  return sources;
}

function parsed(json: string): unknown {
  try {
    return JSON.parse(json);
  } catch {
    return undefined;
  }
}

/** IPython lets a whole cell be indented. */
function dedented(cell: string): string {
  const indent = /^\n*([ \t]*)/.exec(cell)?.[1] ?? "";
  return cell.replace(new RegExp(`^${indent}`, "gm"), "");
}

/** Only a line that starts a statement can be a magic: one in a string or in brackets is left alone. */
function withoutMagics(cell: string): string {
  const starts = new Set([0]);
  let depth = 0;
  for (const { 0: token, index } of cell.matchAll(PYTHON_TOKEN)) {
    if (token === "\n" && depth <= 0) starts.add(index + 1);
    else if (/^[([{]$/.test(token)) depth++;
    else if (/^[)\]}]$/.test(token)) depth--;
  }
  return cell.replace(/^.+/gm, (line, at: number) => {
    const indent = starts.has(at) ? NOT_PYTHON.exec(line)?.[1] : undefined;
    if (indent === undefined) return line;
    return indent + (/^\s*%time +(.+)/.exec(line)?.[1] ?? "pass");
  });
}
