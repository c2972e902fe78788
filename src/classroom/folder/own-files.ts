import { createHash } from "node:crypto";
import { existsSync, readFileSync, rmSync, statSync } from "node:fs";
import path from "node:path";
import { z } from "zod";
import { saveFile } from "../../files/atomic.js";
import { keepUnlessOurs } from "../../files/others-files.js";
import { outPaths } from "../run/out-folder.js";
import { readRecord, saveRecord } from "../run/records.js";
import { earlierResults } from "../run/results-file.js";

/** The SHA-256 of what playgrade has written, by its path in the results folder. */
type Written = Map<string, string[]>;

const OWN_NAME = /^(?:feedback\/)?[^/\\.][^/\\]*$/;
const writtenSchema = z.object({ files: z.array(z.tuple([z.string().regex(OWN_NAME), z.array(z.string())])) });

/** Replaces a results folder's reports and pages by `files`. What a person added stays, and what they edited is kept. */
export function saveOwnFiles(out: string, files: ReadonlyMap<string, Buffer>, warn: (text: string) => void): void {
  const recorded = readRecord(out, "written", writtenSchema);
  const before: Written = recorded ? new Map(recorded.files) : unrecorded(out);
  const now: Written = new Map([...files].map(([name, content]) => [name, [sha256(content)]]));
  const names = new Set([...before.keys(), ...now.keys()]);
  const either: Written = new Map(
    [...names].map((name) => [name, [before, now].flatMap((one) => one.get(name) ?? [])]),
  );
  // Saved first, so that a run which is killed below leaves no file that the next takes for a person's.
  saveRecord(out, "written", { files: [...either] });
  // Those that go come first, as a disk that ignores case may hold one of them under a new one's name.
  for (const name of [...names].sort((a, b) => Number(now.has(a)) - Number(now.has(b)))) {
    const file = path.join(out, name);
    const content = files.get(name);
    const found = hashOfFile(file);
    const isOurs = found !== undefined && (either.get(name) ?? []).includes(found);
    if (content === undefined) {
      if (isOurs) rmSync(file);
    } else if (found !== now.get(name)?.[0]) {
      keepUnlessOurs(file, () => isOurs, warn);
      saveFile(file, content);
    }
  }
  saveRecord(out, "written", { files: [...now] });
}

/** An earlier release kept no record, but its feedback.zip holds each page as it was written, uncompressed. */
function unrecorded(out: string): Written {
  const { feedbackZip } = outPaths(out);
  const { submissions = [] } = earlierResults(out) ?? {};
  const zip = existsSync(feedbackZip) ? readFileSync(feedbackZip) : undefined;
  const isForUpload = submissions.some(({ uploadAs }) => uploadAs !== undefined);
  const pages = submissions.flatMap(({ slug, uploadAs }) => {
    const name = `feedback/${slug}.html`;
    const file = path.join(out, name);
    const canTell = zip !== undefined && existsSync(file) && (!isForUpload || uploadAs !== undefined);
    return canTell && !zip.includes(readFileSync(file)) ? [] : name;
  });
  const names = ["grades.csv", "index.html", "feedback.zip", ...pages];
  return new Map(names.map((name) => [name, [hashOfFile(path.join(out, name)) ?? []].flat()]));
}

function hashOfFile(file: string): string | undefined {
  return statSync(file, { throwIfNoEntry: false })?.isFile() ? sha256(readFileSync(file)) : undefined;
}

function sha256(content: Buffer): string {
  return createHash("sha256").update(content).digest("hex");
}
