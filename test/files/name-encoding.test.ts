import { mkdirSync } from "node:fs";
import iconv from "iconv-lite";
import { expect, test } from "vitest";
import { openZip } from "../../src/files/archive.js";
import { folderEntries } from "../../src/files/folder-entries.js";
import { zipOf } from "../classroom/zips.js";
import { scratch } from "../support/workspace.js";

test.each([
  // The second byte of 表 and of 能 is a backslash.
  ["cp932", ["表示 太郎", "試験 能"]],
  ["cp932", ["301-7 - 山田 花子 - Oct 5, 2027 412 PM"]],
  // 学校 in GBK is also valid UTF-8.
  ["gbk", ["张伟_31_assignsubmission_file", "王芳_32_assignsubmission_file", "学校"]],
  ["cp437", ["José Núñez", "Élève Un", "Zoë Müller"]],
  ["utf-8", ["Иван", "学生", "Zoë"]],
])("a zip with unmarked names in %s gives %j", async (encoding, names) => {
  const files = Object.fromEntries(names.map((name) => [`${name}\\Game.java`, ""]));
  const { entries } = await openZip(await zipOf(files, { encoding, flagUtf8: false }), "a.zip", 10);
  expect(entries.map(({ path }) => path)).toEqual(names.map((name) => `${name}/Game.java`));
});

test.runIf(process.platform === "linux")("folders that were unzipped with GBK names stay apart", () => {
  const [folder, names] = [scratch(), ["张伟", "王芳"]];
  for (const name of names) mkdirSync(iconv.encode(`${folder}/${name}`, "gbk"));
  const paths = folderEntries(folder, 10, () => false).map(({ path }) => path);
  expect(paths.sort()).toEqual(names);
});
