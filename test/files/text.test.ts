import path from "node:path";
import iconv from "iconv-lite";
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

test.each([
  ["1\n", "utf-16le"],
  ["1 2\n", "utf-16be"],
  ["BMI in kg/m²\n", "utf-8"],
  ["BMI in kg/m²\n", "windows-1252"],
  ["\x1b[31mZoë\x1b[0m\n", "windows-1252"],
  ["1,表示 太郎\n2,試験 花子\n", "utf-16le"],
])("%j in %s is read, though it gives little to go by", (text, encoding) => {
  expect(readText(fileOf(iconv.encode(text, encoding)))).toBe(text);
});

test.each(["utf-8", "windows-1252"])("a first accent far into a file in %s is read", (encoding) => {
  expect(readText(fileOf(iconv.encode(`${"a\n".repeat(150_000)}Zoë`, encoding))).slice(-3)).toBe("Zoë");
});
