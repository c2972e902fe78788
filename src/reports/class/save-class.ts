import path from "node:path";
import { buffer } from "node:stream/consumers";
import yazl from "yazl";
import type { ClassResults } from "../../classroom/class-results.js";
import { saveOpenReviews } from "../../classroom/decisions/open-reviews.js";
import { keepOnly, outPaths } from "../../classroom/run/out-folder.js";
import { saveFile } from "../../files/atomic.js";
import { jsonText } from "../../files/printable.js";
import { classReport } from "./class-report.js";
import { feedbackPage } from "./feedback-page.js";
import { gradesCsv } from "./grades-csv.js";

/** Writes everything that a results folder shows. */
export async function saveClass(results: ClassResults, out: string): Promise<void> {
  const paths = outPaths(out);
  saveFile(paths.results, jsonText(results));
  saveFile(paths.grades, gradesCsv(results));
  saveFile(paths.report, classReport(results, out));
  await saveFeedback(results, out);
  await saveOpenReviews(paths.overrides, results.submissions);
}

// A fixed local time gives the same zip on every run, in every zone.
const ZIP_OPTIONS = { mtime: new Date(2000, 0, 1), forceDosTimestamp: true, compress: false };

async function saveFeedback({ title, submissions }: ClassResults, out: string): Promise<void> {
  const { feedback, feedbackZip } = outPaths(out);
  const forUpload = submissions.some(({ uploadAs }) => uploadAs !== undefined);
  const zip = new yazl.ZipFile();
  const names = submissions.map((submission) => {
    const name = `${submission.slug}.html`;
    const content = Buffer.from(feedbackPage(title, submission));
    saveFile(path.join(feedback, name), content);
    // D2L and Moodle take back only the names that they gave out.
    const entry = forUpload ? submission.uploadAs?.replace(/\\|(?<=^.):/g, "_") : name;
    if (entry !== undefined) zip.addBuffer(content, entry, ZIP_OPTIONS);
    return name;
  });
  zip.end();
  keepOnly(feedback, names);
  saveFile(feedbackZip, await buffer(zip.outputStream));
}
