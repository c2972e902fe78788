// Packs the model-written class as D2L would. Run it after changing a program: node make-download.js [FILE]
import { createWriteStream, readdirSync, readFileSync } from "node:fs";
import yazl from "yazl";

const CLASS = new URL("../../class/guess-the-number/", import.meta.url);
// The gradebook also lists Student Seven, who hands in nothing.
const STUDENTS = {
  "exact-words": "Student One",
  "own-words": "Student Two",
  "in-python": "Student Three",
  "zero-to-99": "Student Four",
  "hints-swapped": "Student Five",
  stub: "Student Six",
};
// Nothing depends on the clock, the time zone or zlib, so the same programs give the same bytes.
const ENTRY = { mtime: new Date(2027, 8, 15), forceDosTimestamp: true, compress: false };

const zip = new yazl.ZipFile();
for (const [at, [program, student]] of Object.entries(STUDENTS).entries()) {
  const folder = new URL(`${program}/`, CLASS);
  for (const file of readdirSync(folder).sort()) {
    const name = `${301 + at}-52 - ${student} - Sep 14, 2027 ${at + 1}15 PM/${file}`;
    zip.addBuffer(readFileSync(new URL(file, folder)), name, ENTRY);
  }
}
zip.end();
zip.outputStream.pipe(createWriteStream(process.argv[2] ?? new URL("download.zip", import.meta.url)));
