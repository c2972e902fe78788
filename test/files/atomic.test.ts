import { existsSync, readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { InputError, MachineError } from "../../src/engine/errors.js";
import { saveFile } from "../../src/files/atomic.js";
import { scratch } from "../support/workspace.js";

test("a file is replaced, in a folder made for it, with nothing left over", () => {
  const file = path.join(scratch(), "new/a.txt");
  saveFile(file, "old");
  saveFile(file, "new");
  expect([readFileSync(file, "utf8"), readdirSync(path.dirname(file))]).toEqual(["new", ["a.txt"]]);
});

test("a path that cannot be written is the user's to mend", () => {
  expect(() => saveFile(path.join(scratch({ a: "" }), "a/b.txt"), "")).toThrow(InputError);
});

test.runIf(existsSync("/dev/full"))("a full disk is the machine's fault", () => {
  expect(() => saveFile("/dev/full", "text")).toThrow(MachineError);
});

test.runIf(existsSync("/proc/self"))("a place where no folder can be made is refused", () => {
  expect(() => saveFile("/proc/x/y/a.txt", "")).toThrow(InputError);
});
