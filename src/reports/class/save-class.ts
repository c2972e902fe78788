import { buffer } from "node:stream/consumers";
import yazl from "yazl";
import type { ClassResults } from "../../classroom/class-results.js";
import { saveOpenReviews } from "../../classroom/decisions/open-reviews.js";
import { saveOwnFiles } from "../../classroom/folder/own-files.js";
import { outPaths } from "../../classroom/run/out-folder.js";
import { saveFile } from "../../files/atomic.js";
import { jsonText } from "../../files/printable.js";
import { classReport } from "./class-report.js";
import { feedbackPage } from "./feedback-page.js";
import { gradesCsv } from "./grades-csv.js";

/** Writes everything that a results folder shows. */
export async function saveClass(
  results: ClassResults,
  out: string,
  warn: (text: string) => void = () => {},
): Promise<void> {
  const paths = outPaths(out);
  const files = await feedbackFiles(results);
  files.set("grades.csv", Buffer.from(gradesCsv(results)));
  files.set("index.html", Buffer.from(classReport(results, out)));
  saveOwnFiles(out, files, warn);
  saveFile(paths.results, jsonText(results));
  await saveOpenReviews(paths.overrides, results.submissions);
}

// A fixed local time gives the same zip on every run, in every zone.
const ZIP_OPTIONS = { mtime: new Date(2000, 0, 1), forceDosTimestamp: true, compress: false };

async function feedbackFiles({ game, title, submissions }: ClassResults): Promise<Map<string, Buffer>> {
  const forUpload = submissions.some(({ uploadAs }) => uploadAs !== undefined);
  const zip = new yazl.ZipFile();
  const pages = submissions.map((submission): [string, Buffer] => {
    const name = `${submission.slug}.html`;
    const content = Buffer.from(feedbackPage({ game, title }, submission));
    // D2L and Moodle take back only the names that they gave out.
    const entry = forUpload ? submission.uploadAs?.replace(/\\|(?<=^.):/g, "_") : name;
    if (entry !== undefined) zip.addBuffer(content, entry, ZIP_OPTIONS);
    return [`feedback/${name}`, content];
  });
  zip.end();
  return new Map([...pages, ["feedback.zip", await buffer(zip.outputStream)]]);
}
