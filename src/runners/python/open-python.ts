import path from "node:path";
import type { Program } from "../../referee/program.js";
import type { SourceFile } from "../contract.js";
import { type EntryPoint, openEntryPoint } from "../entry-points.js";
import { ProcessProgram } from "../processes/process-program.js";
import { copyAsset } from "../processes/shell-server.js";
import type { Submission } from "../submission.js";
import type { Job } from "../workspace.js";
import { importedBy, projectOf } from "./imports.js";
import { preparePython } from "./prepare-python.js";

export const PYTHON_INPUT = /\b(input\s*\(|stdin\b)/;
const HOST_PARTS = ["channel", "dice", "luck", "plain", "shared"];
/** What may print or run on after the program has begun to read, or read in a way that the host does not see. */
const COMPANY =
  /^[ \t]*(import|from)[ \t].*\b(_?thread(ing)?|asyncio|concurrent|multiprocessing|subprocess|select(ors)?|signal|fcntl|pty|curses|ctypes)\b|\b(fork|popen|fdopen|FileIO|set_blocking|spawn\w+)\b\s*\(/m;
const UNSEEDED = /\bnumpy\b|\/dev\/u?random/;

export async function openPython(submission: Submission): Promise<Program> {
  const { workspace, settings } = submission;
  const { python, sources, errors } = await preparePython(submission);
  const root = workspace.makeFolder("program");
  for (const part of HOST_PARTS) copyAsset(workspace, `playgrade_${part}.py`);
  const job = (script: string, args: string[], roots: string[]): Job => ({
    command: [
      ...workspace.memoryGuard(settings.limits),
      python.executable,
      "-uBs",
      copyAsset(workspace, script),
      ...args,
    ],
    limits: settings.limits,
    readable: python.readable,
    env: {
      PYTHONHASHSEED: "0",
      PYTHONUTF8: "1",
      PYTHONPATH: roots.map((folder) => path.join(root, folder)).join(path.delimiter),
    },
  });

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
        if (broken) throw errors.get(broken.path);
        const project = projectOf(main, sources);
        workspace.write(`program/${main.path}`, project.text);
        const program = new ProcessProgram(workspace, {
          job: job("serve.py", [workspace.folder, path.join(root, main.path)], project.roots),
          host: { isSolitary: !COMPANY.test(text) },
          repeatable: !UNSEEDED.test(text),
          takesLuck: true,
          tidy: (output) =>
            withoutHostFrames(output)
              .replaceAll(root + path.sep, "")
              .replaceAll(`"${python.prefix}${path.sep}`, '"'),
        });
        const leftOut = [...errors.keys()].map(
          (name) => `${name} was left out: it does not compile, and the game does not use it.`,
        );
        const imports =
          project.roots.length > 0 ? [`The imports of ${main.path} were found from the top of its project.`] : [];
        return [
          { name: main.path, notes: [...leftOut, ...imports], open: async () => program, rest: () => program.rest() },
        ];
      },
    };
  };

  const isTest = (file: SourceFile) =>
    /^(class .*TestCase\b|def test_)/m.test(file.text) && !/^[^#\n]*\binput\s*\(/m.test(file.text);
  const players = sources.filter((file) => !isTest(file));
  const imported = new Set(players.flatMap((file) => importedBy(file, sources).slice(1)));
  const mains = players.filter((file) => !imported.has(file) || /__main__|^main\(\)/m.test(file.text));
  return openEntryPoint((mains.length > 0 ? mains : sources).map(entryPoint), submission);
}

function withoutHostFrames(output: string): string {
  return output.replace(/^ {2}File ".*[\\/]servers[\\/]\w+\.py", line .*\n( {4}.*\n)*/gm, "");
}
