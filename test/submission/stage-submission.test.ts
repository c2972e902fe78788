import { existsSync, readdirSync, readFileSync, statSync, symlinkSync } from "node:fs";
import path from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { InputError } from "../../src/engine/errors.js";
import { stageSubmission } from "../../src/submission/stage-submission.js";
import { zipOf } from "../classroom/zips.js";
import { scratch } from "../support/workspace.js";

async function stage(files, name = "") {
  const staged = await stageSubmission(path.join(scratch(files), name));
  onTestFinished(staged.close);
  return staged;
}

test("a folder, a file and a zip of the same program have one hash, whatever clutter they hold", async () => {
  const files = { "A.java": "class A {}", ".git/HEAD": "x", "__MACOSX/._A.java": "x" };
  const staged = [
    await stage(files),
    await stage(files, "A.java"),
    await stage({ "a.zip": await zipOf(files) }, "a.zip"),
  ];
  expect(new Set(staged.map(({ hash }) => hash)).size).toBe(1);
  for (const { folder } of staged) expect(readdirSync(folder)).toEqual(["A.java"]);
  expect((await stage({ "A.java": "class B {}" })).hash).not.toBe(staged[0].hash);
  await staged[0].close();
  expect(existsSync(staged[0].folder)).toBe(false);
});

test("zips inside zips are unpacked, with Windows separators and unflagged UTF-8 names", async () => {
  const inner = await zipOf({ "./src\\学生.java": "inner" }, { flagUtf8: false });
  const { folder } = await stage({ "outer.zip": await zipOf({ "inner.ZIP": inner }) });
  expect(readFileSync(path.join(folder, "outer.zip/inner.ZIP/src/学生.java"), "utf8")).toBe("inner");
});

const nested = async (depth) => zipOf(depth === 1 ? { "A.java": "" } : { "n.zip": await nested(depth - 1) });
const many = (count) => Object.fromEntries(Array.from({ length: count }, (_, index) => [`f${index}`, ""]));
async function patched(offset, value) {
  const bytes = await zipOf({ "A.java": "x".repeat(5000) });
  bytes.writeUInt32LE(value, bytes.indexOf("PK\x01\x02") + offset);
  return bytes;
}

test.each([
  ["a path that climbs", () => zipOf({ "a/../../A.java": "" }), /leads outside/],
  ["an absolute path", () => zipOf({ "/A.java": "" }), /leads outside/],
  ["a drive letter", () => zipOf({ "C:\\A.java": "" }), /leads outside/],
  ["a link", () => zipOf({ "A.java": { target: "B.java" } }), /is a link/],
  ["too many files", () => zipOf(many(2001)), /limit of 2000 files/],
  ["too many bytes", () => patched(24, 65 * 2 ** 20), /limit of 64 MB/],
  ["more bytes than it declares", () => patched(24, 10), /cannot be unpacked/],
  ["a wrong checksum", () => patched(16, 1), /wrong checksum/],
  ["a password", () => patched(8, 0x00080801), /password/],
  ["four zips deep", () => nested(4), /limit of 3 zips/],
  ["too many folders", () => zipOf({ [`${"a/".repeat(40)}A.java`]: "" }), /32 folders deep/],
  ["a long name", () => zipOf({ ["a".repeat(300)]: "" }), /255 bytes/],
  ["a file where a folder is", () => zipOf({ a: "", "a/A.java": "" }), /a file and a folder/],
  ["only a damaged rar", () => zipOf({ "work.rar": "" }), /work.rar is damaged/],
  ["no zip at all", () => "plain text", /damaged/],
])("a zip with %s is refused", async (_, make, message) => {
  const staging = stage({ "a.zip": await make() }, "a.zip");
  await expect(staging).rejects.toThrow(message);
  await expect(staging).rejects.toBeInstanceOf(InputError);
});

test("a link in a folder is refused, and a missing path is named", async () => {
  const folder = scratch({ "B.java": "" });
  symlinkSync("B.java", path.join(folder, "A.java"));
  await expect(stageSubmission(folder)).rejects.toThrow(/A\.java is a link/);
  await expect(stageSubmission(path.join(folder, "gone"))).rejects.toThrow(/gone: there is no such file/);
});

test("other users of the machine cannot read the staged copy", async () => {
  const staged = await stage({ "A.java": "class A {}" });
  expect(statSync(path.dirname(staged.folder)).mode & 0o777).toBe(0o700);
});
