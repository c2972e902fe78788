import { readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import type { ClassResults } from "../../classroom/class-results.js";
import type { Lms } from "../../classroom/downloads/lms.js";
import { detectLms } from "../../classroom/gradebook/detect-lms.js";
import { fillGradebook } from "../../classroom/gradebook/gradebook.js";
import { InputError } from "../../engine/errors.js";
import { TemporaryFolder } from "../../files/temporary-folder.js";
import { exportGradebook } from "../../library/index.js";
import type { ClassState } from "./class-state.js";

export interface GradebookRequest {
  /** It is sent by the page, so that the server opens no file outside the results folder. */
  upload: { name: string; base64: string };
  to?: Lms | undefined;
  column?: string | undefined;
  points?: number | undefined;
}

/** What `export` would do. Nothing is written. */
export function previewGradebook({ results }: ClassState, request: GradebookRequest) {
  return withUpload(results, request, async (options) => ({
    to: options.to,
    ...(await fillGradebook(results, options)).summary,
  }));
}

export function writeGradebook({ results, out }: ClassState, request: GradebookRequest) {
  return withUpload(results, request, async (options) => {
    const { file } = await exportGradebook(out, options);
    return { name: path.basename(file), base64: readFileSync(file, "base64") };
  });
}

async function withUpload<Result>(
  results: ClassResults,
  { upload, to, column, points }: GradebookRequest,
  use: (options: Parameters<typeof fillGradebook>[1]) => Promise<Result>,
): Promise<Result> {
  const temporary = new TemporaryFolder();
  const gradebook = path.join(temporary.path, upload.name.slice(-60).replace(/^\.|[^\p{L}\p{N} ._-]/gu, "_"));
  try {
    writeFileSync(gradebook, upload.base64, "base64");
    return await use({ gradebook, to: to ?? (await detectLms(gradebook, results)), column, points });
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    // The messages are the command's, and the page has fields where that has flags.
    const message = error.message.replaceAll(temporary.path + path.sep, "");
    throw new InputError(
      message.replaceAll("--column", '"Column"').replaceAll("--points", '"Out of"').replaceAll("--to", '"LMS"'),
    );
  } finally {
    await temporary.remove();
  }
}
