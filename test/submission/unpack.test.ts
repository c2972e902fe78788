import path from "node:path";
import { gzipSync } from "node:zlib";
import { describe, expect, test } from "vitest";
import { Refusal } from "../../src/files/archive.js";
import { stemOf } from "../../src/submission/file-kinds.js";
import { listSubmission } from "../../src/submission/list-files.js";
import { stageSubmission } from "../../src/submission/stage-submission.js";
import { Unpacker } from "../../src/submission/unpack.js";
import { zipOf } from "../classroom/zips.js";
import { scratch } from "../support/workspace.js";
import { rar4Of, rar5Of, sevenZipOf, tarOf, tgzOf } from "./archives.js";

async function unpack(files) {
  const entries = Object.entries(files).map(([name, content]) => {
    return { path: name, kind: "file", size: content.length, read: async () => Buffer.from(content) };
  });
  return Object.fromEntries([...(await new Unpacker().unpack(entries))].map(([name, bytes]) => [name, String(bytes)]));
}

async function staged(place) {
  const { folder, close } = await stageSubmission(place);
  const names = listSubmission(folder, []).map((file) => file.path);
  await close();
  return names;
}

describe.each([
  ["a.tar", tarOf],
  ["a.tar.gz", tgzOf],
  ["a.7z", sevenZipOf],
  ["old.rar", rar4Of],
  ["new.rar", rar5Of],
  ["renamed.zip", rar5Of],
])("%s", (name, pack) => {
  test("becomes a folder, without its clutter", async () => {
    const archive = pack({ "./p/A.java": "class A {}", "p/.git/HEAD": "x", "p/node_modules/b": { target: "c" } });
    expect(await unpack({ [name]: archive })).toEqual({ [`${name}/p/A.java`]: "class A {}" });
    expect(await staged(path.join(scratch({ [name]: archive }), name))).toEqual(["p/A.java"]);
  });

  test.each([
    ["a bomb", { big: { claims: 65 * 2 ** 20 } }, /limit of 64 MB/],
    ["a bomb among its clutter", { ".git/big": { claims: 2 ** 30 } }, /limit of 512 MB/],
    ["a link", { "A.java": { target: "B.java" } }, /is a link/],
    ["a path that climbs", { "a/../../A.java": "x" }, /leads outside/],
    ["an absolute path", { "/A.java": "x" }, /leads outside/],
  ])("is refused with %s", async (_, files, message) => {
    const unpacking = unpack({ "B.java": "", [name]: pack(files) });
    await expect(unpacking).rejects.toThrow(message);
    await expect(unpacking).rejects.toBeInstanceOf(Refusal);
  });

  test("is refused if it is cut short", async () => {
    const whole = pack({ "A.java": "class A {}", "B.java": Array.from({ length: 900 }, (_, at) => at).join() });
    const folder = scratch({ [name]: whole.subarray(0, whole.length / 2) });
    await expect(staged(folder)).rejects.toThrow(/is damaged/);
  });
});

test("hard links, devices, many files and deep nesting are refused", async () => {
  for (const type of [1, 3, 6])
    await expect(unpack({ "a.tar": tarOf({ A: { target: "B", type } }) })).rejects.toThrow(/is a link or a device/);
  const many = Object.fromEntries(Array.from({ length: 2001 }, (_, at) => [`f${at}`, ""]));
  await expect(unpack({ "a.tgz": tgzOf(many) })).rejects.toThrow(/limit of 2000 files/);
  const nested = tgzOf({ "b.7z": sevenZipOf({ "c.rar": rar4Of({ "d.zip": await zipOf({ A: "x" }) }) }) });
  await expect(unpack({ "a.tgz": nested })).rejects.toThrow(/limit of 3 zips or other archives/);
});

test("a damaged archive beside the source costs nothing, and a lone file may be in gzip", async () => {
  expect(await staged(scratch({ "A.java": "", "old.rar": "Rar!" }))).toEqual(["A.java", "old.rar"]);
  expect(await unpack({ "A.java.gz": gzipSync("class A {}") })).toEqual({ "A.java.gz/A.java": "class A {}" });
  await expect(staged(scratch({ "A.java.gz": gzipSync(Buffer.alloc(17 * 2 ** 20)) }))).rejects.toThrow(Refusal);
});

test("names outside ASCII stay apart", async () => {
  const files = { "Übung/游戏.java": "game", "Übung/玩家.java": "player" };
  expect(await unpack({ "a.tar": tarOf(files) })).toHaveProperty(["a.tar/Übung/玩家.java"], "player");
  const lossy = await unpack({ "a.7z": sevenZipOf(files) });
  expect(lossy).toEqual({ "a.7z/_bung/__.java": "game", "a.7z/_bung/___1.java": "player" });
});

test("a folder, a solution and an archive agree on what the files are", async () => {
  const clutter = ["venv/a.py", "my-env/bin/a.py", "lib/site-packages/a.py", "build/CMakeFiles/a.c", "Thumbs.db"];
  const files = Object.fromEntries([...clutter, "bin/game.py", "my-env/pyvenv.cfg"].map((name) => [name, "x"]));
  const folder = scratch(files);
  const expected = ["bin/game.py", "my-env/pyvenv.cfg"];
  expect(listSubmission(folder, []).map((file) => file.path)).toEqual(expected);
  expect(await staged(folder)).toEqual(expected);
  expect(await staged(path.join(scratch({ "a.tgz": tgzOf(files) }), "a.tgz"))).toEqual(expected);
});

test("a lone file's whole ending is no part of the student's id", () => {
  const names = ["s.07.c", "s.07.tar.gz", "s.07.java.txt", "s.07.ipynb", "s.07.7z", "s.07.jar"];
  expect(new Set(names.map(stemOf))).toEqual(new Set(["s.07"]));
});

test("an archive is known without its ending, and Python's own folders count only if the work is nowhere else", async () => {
  expect(await staged(scratch({ s17: await zipOf({ "a.c": "x" }) }))).toEqual(["s17/a.c"]);
  const byproducts = { "__pycache__/a.pyc": "x", "venv/game.py": "x", "venv/bin/tool.py": "x" };
  expect(await staged(scratch(byproducts))).toEqual(["__pycache__/a.pyc", "venv/game.py"]);
  expect(await staged(scratch({ ...byproducts, "a.py": "x" }))).toEqual(["a.py"]);
});
