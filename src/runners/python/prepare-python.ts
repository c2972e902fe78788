import { readFileSync } from "node:fs";
import { posix } from "node:path";
import { MachineError } from "../../engine/errors.js";
import { packagePath } from "../../files/package-files.js";
import { Unbuildable } from "../../submission/list-files.js";
import { runBuildStep } from "../build-step.js";
import type { SourceFile } from "../contract.js";
import { looksLikeBackup } from "../entry-points.js";
import { slipAt } from "../near-miss.js";
import { copyAsset } from "../processes/shell-server.js";
import type { Submission } from "../submission.js";
import { findPython, INSTALL_PYTHON, newerPython, type Python } from "./interpreter.js";
import { libraryBeyond, minorOf, needsNewer, syntaxBeyond } from "./versions.js";

/** What assets/servers/check.py finds in one file. */
interface Findings {
  error?: { line: number; message: string; text: string; isSlip: boolean };
  missing?: MissingImport[];
}

interface MissingImport {
  /** Lines from 1, and columns in bytes. */
  place: [line: number, column: number, endLine: number, endColumn: number];
  /** What to put there. */
  statement: string;
  dropped: string[];
  replaced: string[];
}

interface Prepared {
  python: Python;
  /** As they lie in the workspace. */
  sources: SourceFile[];
  /** By file. */
  errors: Map<string, Unbuildable>;
}

/** Writes the program into the workspace, and picks the Python to run it. */
export async function preparePython(submission: Submission): Promise<Prepared> {
  const { sources, workspace } = submission;
  const usual = await findPython();
  if (usual === undefined)
    throw new MachineError(`Python programs need python3, and none was found. ${INSTALL_PYTHON}`);
  // The text is now UTF-8, whatever it declares.
  const texts = new Map(
    sources.map(({ path, text }) => [path, text.replace(/^((?:.*\n)?[ \t]*#.*?coding[:=][ \t]*)[-\w.]+/, "$1utf-8")]),
  );
  for (const [path, text] of texts) workspace.write(`program/${path}`, text);
  const { python, newest, findings } = await choose(usual, submission);
  const errors = new Map<string, Unbuildable>();
  for (const [path, { error, missing = [] }] of findings) {
    if (error) errors.set(path, unbuildable(path, error, newest));
    if (missing.length > 0) texts.set(path, mendImports(path, texts.get(path) ?? "", missing, submission));
  }
  return { python, sources: [...texts].map(([path, text]) => ({ path, text })), errors };
}

async function choose(usual: Python, submission: Submission) {
  const { sources, notes, doubts } = submission;
  const text = sources.map((file) => (looksLikeBackup(file.path) ? "" : file.text)).join("\n");
  const findings = await examine(usual, submission);
  const broken = (all: Map<string, Findings>): number => [...all.values()].filter(({ error }) => error).length;
  const wanted = libraryBeyond(minorOf(usual), text);
  const newest = ((wanted || broken(findings) > 0) && (await newerPython(usual))) || usual;
  const lacking = wanted && libraryBeyond(minorOf(newest), text);
  if (lacking) doubts.push(needsNewer(lacking, newest.version));
  const second = newest === usual ? undefined : await examine(newest, submission);
  if (second === undefined) return { python: usual, newest, findings };
  // Where neither compiles it, the newer one's complaint is the one that is true anywhere.
  if (!wanted && broken(second) >= broken(findings)) {
    for (const [path, found] of second) if (found.error && findings.get(path)?.error) findings.set(path, found);
    return { python: usual, newest, findings };
  }
  notes.push(`It was run with Python ${newest.version}, as it is too new for version ${usual.version}.`);
  return { python: newest, newest, findings: second };
}

async function examine(python: Python, { sources, workspace, settings: { limits } }: Submission) {
  const script = [
    copyAsset(workspace, "check.py"),
    workspace.makeFolder("program"),
    ...sources.map(({ path }) => path),
  ];
  const command = [...workspace.memoryGuard(limits), python.executable, "-Bs", ...script];
  const { succeeded, output } = await runBuildStep(workspace, {
    command,
    limits,
    readable: python.readable,
    env: { PYTHONUTF8: "1" },
  });
  // A library may print as it loads.
  const report = succeeded
    ? output.split("\n").findLast((line) => line.startsWith("[[") || line.trim() === "[]")
    : undefined;
  if (report === undefined) throw new MachineError(`${python.executable} could not be run: ${output.trim()}`);
  return new Map<string, Findings>(JSON.parse(report));
}

function unbuildable(
  path: string,
  { line, message, text, isSlip }: NonNullable<Findings["error"]>,
  newest: Python,
): Unbuildable {
  const feature = syntaxBeyond(minorOf(newest), text);
  const doubt =
    (feature && needsNewer(feature, newest.version)) ||
    (/^print\s+[^\s(=]/.test(text) &&
      "The program is written for Python 2, where print needs no brackets. Only Python 3 is run.") ||
    (isSlip ? slipAt({ path, line, message }) : undefined);
  return new Unbuildable(
    `${path} does not compile.`,
    [`${path}:${line}: ${message}`, ...(text ? [`    ${text}`] : [])],
    doubt,
  );
}

function mendImports(
  path: string,
  text: string,
  missing: MissingImport[],
  { sources, workspace, notes, doubts }: Submission,
): string {
  // In Latin-1 each byte is a character, as Python's columns count them.
  const lines = Buffer.from(text).toString("latin1").split("\n");
  for (const { place, statement } of missing.toSorted((one, other) => other.place[1] - one.place[1])) {
    const [line, column, endLine, endColumn] = place;
    const joined = `${lines[line - 1]?.slice(0, column)}${Buffer.from(statement).toString("latin1")}${lines[endLine - 1]?.slice(endColumn)}`;
    lines.fill("", line, endLine)[line - 1] = joined;
  }
  const mended = Buffer.from(lines.join("\n"), "latin1").toString();
  workspace.write(`program/${path}`, mended);
  for (const name of missing.flatMap(({ dropped }) => dropped))
    notes.push(`${path} imports ${name}, which this machine lacks. It is not used, and was left out.`);
  for (const module of new Set(missing.flatMap(({ replaced }) => replaced))) {
    const file = `${module.replace(".", "_")}.py`;
    const standIn = readFileSync(packagePath(`assets/stand-ins/python/${file}`));
    for (const folder of new Set(sources.map((source) => posix.dirname(source.path))))
      workspace.write(posix.join("program", folder, `playgrade_${file}`), standIn);
    notes.push(`${path} imports ${module}, which this machine lacks. A stand-in took its place.`);
    if (module === "msvcrt") doubts.push("The program reads single keys, with msvcrt, and was typed whole lines.");
  }
  return mended;
}
