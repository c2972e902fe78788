import { readFileSync } from "node:fs";
import path from "node:path";
import { packagePath } from "../../files/package-files.js";
import type { Program } from "../../referee/program.js";
import { Unbuildable } from "../../submission/list-files.js";
import { type CompileError, nearMiss } from "../near-miss.js";
import type { Submission } from "../submission.js";
import type { Dialect } from "./dialects.js";
import { addImpliedHeaders, dropMissingHeader, portIncludes } from "./includes.js";
import { dropLinesAtFlush, supplyMicrosoftFunctions, withIntMain } from "./microsoft.js";
import { CompilerComplaint, openCpp } from "./open-cpp.js";
import { Port } from "./port.js";

const MAX_BUILDS = 8;
const STAND_INS = ["playgrade-microsoft.h", "playgrade-precompiled.h", "playgrade-windows.h"];
/** What Microsoft's compiler lets pass, and GNU's does only when it is told to. */
const TOLERATED = /extra qualification|forbids declaration of '\w+' with no type|jump to (case )?label/;
const NEWER_HEADERS = new Map(Object.entries({ format: 13, print: 14 }));

/** Opens a C or C++ program as it is, or failing that, with what its author's compiler had and this one lacks. */
export async function openPorted(submission: Submission, dialect: Dialect): Promise<Program> {
  const port = new Port(submission.sources, dialect.name === "C");
  if (port.sources.some(({ text }) => /\brand\s*\(\s*\).{0,30}\/.{0,20}\b3276[78]\b/.test(text)))
    port.doubts.add("The program takes rand() to end at 32767, as it does only on Windows.");
  dropLinesAtFlush(port);
  const complaints: CompilerComplaint[] = [];
  for (;;) {
    try {
      const program = await openCpp({ ...submission, sources: port.sources }, withFlags(dialect, port, submission));
      submission.notes.push(...port.notes);
      submission.doubts.push(...port.doubts);
      return program;
    } catch (error) {
      if (!(error instanceof CompilerComplaint)) throw error;
      complaints.push(error);
      if (complaints.length === MAX_BUILDS || !mend(port, error.output)) throw explained(complaints, port);
    }
  }
}

/** Says whether anything changed. */
function mend(port: Port, output: string): boolean {
  const { changes } = port;
  portIncludes(port);
  supplyMicrosoftFunctions(port);
  if (!port.isC) port.edit(withIntMain, "void main was built as int main.");
  if (port.changes > changes) return true;
  dropMissingHeader(port, output);
  addImpliedHeaders(port, output);
  const errors = errorsIn(output);
  if (errors.length > 0 && errors.every(({ message }) => TOLERATED.test(message)) && output.includes("-fpermissive"))
    port.addFlags(["-fpermissive"], "It was built with -fpermissive, for what Microsoft's compiler lets pass.");
  return port.changes > changes;
}

function withFlags(dialect: Dialect, port: Port, { workspace }: Submission): Dialect {
  if (port.changes === 0) return dialect;
  for (const name of STAND_INS)
    workspace.write(`stand-ins/${name}`, readFileSync(packagePath(`assets/stand-ins/c/${name}`)));
  const flags = ["-isystem", path.join(workspace.folder, "stand-ins"), ...port.flags];
  const [usual, fallback] = dialect.standards;
  return {
    ...dialect,
    standards: [
      [...usual, ...flags],
      [...fallback, ...flags],
    ],
  };
}

/** The complaint to show, with the reason for a person to look if there is one. */
function explained(complaints: readonly CompilerComplaint[], { missing, sources }: Port): Unbuildable {
  const last = complaints.at(-1) as CompilerComplaint;
  const errors = errorsIn(last.output);
  if (missing[0] !== undefined && !/^expected/.test(errors[0]?.message ?? "")) {
    const { message, details } =
      complaints.find(({ output }) => output.includes("fatal error") && output.includes(`${missing[0]}`)) ?? last;
    const version = missing.map((name) => NEWER_HEADERS.get(name)).find(Boolean);
    const why = version
      ? `which came with version ${version} of g++. This machine's is older`
      : "which was not handed in and is not on this machine";
    return new Unbuildable(message, details, `The program needs ${missing.join(" and ")}, ${why}.`);
  }
  const undefinedName = /undefined reference to `(.{1,100})'|^ +"(.{1,100})", referenced from/m.exec(last.output);
  const isWindows = sources.some(({ text }) => text.includes("playgrade-windows.h"));
  const windowsName =
    /'([A-Z]\w+)' (?:was not declared|does not name|undeclared)|(?:identifier|type name) '([A-Z]\w+)'/.exec(
      last.output,
    );
  const named = (found: RegExpExecArray) => found[1] ?? found[2];
  const doubt =
    (isWindows &&
      windowsName &&
      `The program is written for Windows, and uses ${named(windowsName)}, for which there is no stand-in.`) ||
    (undefinedName &&
      `The program compiles, but ${named(undefinedName)} is defined nowhere. A file or a library may be missing.`) ||
    (/stand-ins\/\S+ error:/.test(last.output) &&
      "The program is written for Windows, and clashes with a stand-in for one of its headers.") ||
    nearMiss(errors, sources);
  return new Unbuildable(last.message, last.details, doubt);
}

function errorsIn(output: string): CompileError[] {
  return [...output.matchAll(/^(?:\.\/)*([^/\n][^:\n]*):(\d+):\d+: (?:fatal )?error: (.*)/gm)].map(
    ([, file = "", line, message = ""]) => ({ path: file, line: Number(line), message }),
  );
}
