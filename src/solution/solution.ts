import { createHash } from "node:crypto";
import { existsSync } from "node:fs";
import { InputError } from "../engine/errors.js";
import { MEGABYTE, readBytes } from "../files/text.js";
import type { Program } from "../referee/program.js";
import type { OpenedProgram } from "../runners/contract.js";
import type { Limits } from "../runners/limits.js";
import { isProgramName } from "../submission/file-kinds.js";
import { listSubmission, Unbuildable } from "../submission/list-files.js";
import type { Inputs } from "./inputs.js";

/** An instructor's program, and what may be typed into it. */
export interface Solution {
  /** A file or a folder. */
  path: string;
  inputs: Inputs;
  /** Pieces of its lines that the handout does not require. */
  optional: readonly string[];
  /** A game that has not ended after this many typed lines is left unfinished. */
  maxTurns: number;
  limits: Limits;
  starterFiles: readonly string[];
}

export type OpenedSolution = OpenedProgram & { program: Program };

export const DEFAULT_MAX_TURNS = 120;
const MAX_FILE_BYTES = 16 * MEGABYTE;
const DECIDING_FILE = /\.(class|txt|csv|tsv|dat|json|properties|ini|cfg)$/i;

/** Builds the solution, in the sandbox where there is one. Close the result. */
export async function openSolution(
  solution: Pick<Solution, "path" | "limits" | "starterFiles">,
): Promise<OpenedSolution> {
  const { path, limits, starterFiles } = solution;
  requireSolution(path);
  const [{ openProgram }, { resolveSandbox }] = await Promise.all([
    import("../runners/open-program.js"),
    import("../runners/sandbox.js"),
  ]);
  const sandboxed = await resolveSandbox(process.env.PLAYGRADE_SANDBOX === "off" ? "off" : "auto", () => {});
  const opened = await openProgram({ path }, { sandboxed, limits, starterFiles, steerable: true });
  if (opened.program !== undefined) return opened;
  await opened.close();
  const mend = opened.language === "none" ? "Name the solution's source file, or its folder." : "Mend the solution.";
  throw new InputError([`The solution ${path} cannot be run. ${opened.problem} ${mend}`, ...opened.details].join("\n"));
}

/** SHA-256 of the solution's source and data files. */
export function solutionHash(path: string): string {
  requireSolution(path);
  const hash = createHash("sha256");
  try {
    for (const file of listSubmission(path, []).filter(
      (one) => isProgramName(one.path) || DECIDING_FILE.test(one.path),
    )) {
      hash.update(`${file.path}\0${file.size}\0`).update(readBytes(file.location, MAX_FILE_BYTES));
    }
  } catch (error) {
    throw error instanceof Unbuildable ? new InputError(`${path} has too many files. Name the solution alone.`) : error;
  }
  return hash.digest("hex");
}

export function isOptional({ optional }: Pick<Solution, "optional">, text: string): boolean {
  return optional.some((piece) => holdsPiece(text, piece));
}

/** Whether `text` has `piece` in it, whatever the case and spacing. */
export function holdsPiece(text: string, piece: string): boolean {
  const plain = (written: string): string => written.toLowerCase().replace(/\s+/g, " ").trim();
  return plain(text).includes(plain(piece));
}

function requireSolution(path: string): void {
  if (existsSync(path)) return;
  throw new InputError(`There is no solution at ${path}. Give the path of its source file, or of its folder.`);
}
