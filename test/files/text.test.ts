import path from "node:path";
import { expect, test } from "vitest";
import { MEGABYTE, readText } from "../../src/files/text.js";
import { savedAs } from "../support/encodings.js";
import { scratch } from "../support/workspace.js";

const fileOf = (content) => path.join(scratch({ "a.txt": content }), "a.txt");

test.each(Object.entries(savedAs))("text with %s reads like clean text", (_how, save) => {
  expect(readText(fileOf(save("Zoë’s turn\n0 2\n"))).trimEnd()).toBe("Zoë’s turn\n0 2");
});

test("what is no text file, or is too large, is refused", () => {
  expect(() => readText(fileOf("PK\0\0 and so on, and so on"))).toThrow("is not a text file");
  expect(() => readText(scratch())).toThrow("it is a folder");
  expect(() => readText(path.join(scratch(), "gone"))).toThrow("no such file");
  expect(() => readText(fileOf("x".repeat(MEGABYTE + 1)), MEGABYTE)).toThrow("limit of 1 MB");
});
