import path from "node:path";
import { MachineError } from "../../engine/errors.js";
import type { Program } from "../../referee/program.js";
import { Unbuildable } from "../../submission/list-files.js";
import { runBuildStep } from "../build-step.js";
import type { SourceFile } from "../contract.js";
import { type EntryPoint, openEntryPoint } from "../entry-points.js";
import { ProcessProgram } from "../processes/process-program.js";
import { copyAsset } from "../processes/shell-server.js";
import type { Submission } from "../submission.js";
import type { Job } from "../workspace.js";
import { findPython, INSTALL_PYTHON } from "./interpreter.js";

export const PYTHON_INPUT = /\b(input\s*\(|stdin\b)/;
const HOST_PARTS = ["channel", "dice", "luck", "plain", "shared"];
/** What may print or run on after the program has begun to read, or read in a way that the host does not see. */
const COMPANY =
  /^[ \t]*(import|from)[ \t].*\b(_?thread(ing)?|asyncio|concurrent|multiprocessing|subprocess|select(ors)?|signal|fcntl|pty|curses|ctypes)\b|\b(fork|popen|fdopen|FileIO|set_blocking|spawn\w+)\b\s*\(/m;
const UNSEEDED = /\bnumpy\b|\/dev\/u?random/;

export async function openPython(submission: Submission): Promise<Program> {
  const { sources, workspace, settings } = submission;
  const python = await findPython();
  if (python === undefined)
    throw new MachineError(`Python programs need python3, and none was found. ${INSTALL_PYTHON}`);
  const root = workspace.makeFolder("program");
  // The text is now UTF-8, whatever it declares.
  for (const { path: name, text } of sources) {
    workspace.write(`program/${name}`, text.replace(/^((?:.*\n)?[ \t]*#.*?coding[:=][ \t]*)[-\w.]+/, "$1utf-8"));
  }
  for (const part of HOST_PARTS) copyAsset(workspace, `playgrade_${part}.py`);
  const job = (script: string, args: string[]): Job => ({
    command: [
      ...workspace.memoryGuard(settings.limits),
      python.executable,
      "-uBs",
      copyAsset(workspace, script),
      ...args,
    ],
    limits: settings.limits,
    readable: python.readable,
    env: { PYTHONHASHSEED: "0", PYTHONUTF8: "1" },
  });
  const checked = await runBuildStep(workspace, job("check.py", [root, ...sources.map((file) => file.path)]));
  if (!checked.succeeded) throw new MachineError(`${python.executable} could not be run: ${checked.output.trim()}`);
  const errors = new Map<string, string[]>(JSON.parse(checked.output));

  const entryPoint = (main: SourceFile): EntryPoint => {
    const used = importedBy(main, sources);
    const text = used.map((file) => file.text.replace(/^[ \t]*#.*/gm, "")).join("\n");
    return {
      path: main.path,
      readsInput: PYTHON_INPUT.test(text),
      strings: (text.match(/"[^"\n]*"|'[^'\n]*'/g) ?? []).join("\n"),
      size: text.length,
      async build() {
        const broken = used.find((file) => errors.has(file.path));
        if (broken) throw new Unbuildable(`${broken.path} does not compile.`, errors.get(broken.path));
        const program = new ProcessProgram(workspace, {
          job: job("serve.py", [workspace.folder, path.join(root, main.path)]),
          host: { isSolitary: !COMPANY.test(text) },
          repeatable: !UNSEEDED.test(text),
          takesLuck: true,
          tidy: (output) => withoutHostFrames(output).replaceAll(`${root}/`, "").replaceAll(`"${python.prefix}/`, '"'),
        });
        const leftOut = [...errors.keys()].map(
          (name) => `${name} was left out: it does not compile, and the game does not use it.`,
        );
        return [{ name: main.path, notes: leftOut, open: async () => program, rest: () => program.rest() }];
      },
    };
  };

  const isTest = (file: SourceFile) => /^[ \t]*(import|from) (unittest|pytest)\b/m.test(file.text);
  const players = sources.filter((file) => !isTest(file));
  const imported = new Set(players.flatMap((file) => importedBy(file, sources).slice(1)));
  const mains = players.filter((file) => !imported.has(file) || /__main__|^main\(\)/m.test(file.text));
  return openEntryPoint((mains.length > 0 ? mains : sources).map(entryPoint), submission);
}

/** `main`, and the submission's files that it imports, directly or not. */
function importedBy(main: SourceFile, sources: readonly SourceFile[]): SourceFile[] {
  const folder = main.path.slice(0, main.path.lastIndexOf("/") + 1);
  const reached = new Set([main]);
  for (const { text } of reached) {
    const lines = text.match(/^[ \t]*(import|from)[ \t][^#\n]*/gm) ?? [];
    const words = new Set(lines.join(" ").match(/[\p{L}\p{N}_]+/gu));
    for (const file of sources) {
      const parts = file.path
        .slice(folder.length)
        .replace(/(\/__init__)?\.py$/, "")
        .split("/");
      if (file.path.startsWith(folder) && parts.every((part) => words.has(part))) reached.add(file);
    }
  }
  return [...reached];
}

function withoutHostFrames(output: string): string {
  return output.replace(/^ {2}File ".*\/servers\/\w+\.py", line .*\n( {4}.*\n)*/gm, "");
}
