import { cpSync, existsSync, readdirSync, symlinkSync, utimesSync } from "node:fs";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { execa } from "execa";
import { expect, onTestFinished, test, vi } from "vitest";
import { withFolderLock } from "../../../src/classroom/run/folder-lock.js";
import { playgrade, root, scratch } from "../../support/workspace.js";

test("runs that start together take turns, and leave no trace", async () => {
  const out = path.join(scratch(), "a/out");
  const events = [];
  const work = async () => {
    events.push("in");
    await new Promise((resolve) => setTimeout(resolve, 10));
    events.push("out");
  };
  await Promise.all([1, 2, 3].map(() => withFolderLock(out, work)));
  expect(events).toEqual(["in", "out", "in", "out", "in", "out"]);
  const unused = path.join(scratch(), "b");
  await expect(withFolderLock(path.join(unused, "out"), () => Promise.reject(new Error("no")))).rejects.toThrow("no");
  expect(existsSync(unused)).toBe(false);
});

test("a run keeps others out, through a link too, but not out of a copy, and not once it is killed", async () => {
  const cwd = scratch({ "out/.keep": "", "class/s1/entry.html": "" });
  const at = (name) => path.join(cwd, name);
  symlinkSync(at("out"), at("link"));
  const module = pathToFileURL(path.join(root, "dist/classroom/run/folder-lock.js"));
  const script = `import("${module}").then((it) => it.withFolderLock("out", () => new Promise(() => setInterval(() => {}, 1e3))))`;
  const holder = execa(process.execPath, ["-e", script], { cwd, reject: false });
  onTestFinished(() => void holder.kill("SIGKILL"));
  await vi.waitUntil(() => readdirSync(at("out")).length > 1, { timeout: 300_000 });

  expect(await playgrade(["grade", "vampire-hunt", "class", "--out", "link"], { cwd })).toMatchObject({
    exitCode: 2,
    stderr: expect.stringContaining(`(process ${holder.pid}) is using link`),
  });
  cpSync(at("out"), at("copy"), { recursive: true });
  expect(await withFolderLock(at("copy"), () => "free")).toBe("free");
  holder.kill("SIGKILL");
  await holder;
  expect(await withFolderLock(at("link"), () => "free")).toBe("free");
  expect(readdirSync(at("out"))).toEqual([".keep"]);
});

test("a run on another machine keeps others out while it touches its ticket", async () => {
  const out = scratch({ ".lock-elsewhere-1-7-7-a": "" });
  const touch = () => utimesSync(path.join(out, ".lock-elsewhere-1-7-7-a"), new Date(), new Date());
  const beat = setInterval(touch, 50);
  onTestFinished(() => clearInterval(beat));
  await expect(withFolderLock(out, () => {})).rejects.toThrow(/on another machine/);
});
