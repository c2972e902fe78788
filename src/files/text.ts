import { isUtf8 } from "node:buffer";
import { closeSync, openSync, readSync } from "node:fs";
import iconv from "iconv-lite";
import { detect } from "jschardet";
import { InputError } from "../engine/errors.js";
import { explainFileError } from "./file-errors.js";

export const MEGABYTE = 1024 * 1024;
const MAX_TEXT_BYTES = 16 * MEGABYTE;
const MAX_TEXT_LINES = 200_000;
const OTHER_ENCODINGS = ["utf-16", "utf-16-le", "utf-16-be", "windows-1252"];

/** Reads a text file however it was saved. Lines end in "\n", and no-break spaces become plain ones. */
export function readText(file: string, maxBytes = MAX_TEXT_BYTES): string {
  const text = decodeText(readBytes(file, maxBytes));
  if (text.includes("\0")) throw new InputError(`${file} is not a text file. Save it as plain text, CSV or YAML.`);
  if (text.split("\n", MAX_TEXT_LINES + 2).length > MAX_TEXT_LINES + 1) {
    throw new InputError(`${file} has more than the limit of ${MAX_TEXT_LINES} lines. Is it the right file?`);
  }
  return replaced(text, /[\u00a0\u202f]/g, " ");
}

/** The one place where bytes become text: UTF-8, UTF-16 (with a BOM or without), or else Windows-1252. */
export function decodeText(bytes: Buffer): string {
  // Valid UTF-8 needs no guess, which costs 50 MB and takes text that starts "BMI" for a picture.
  const encoding = isUtf8(bytes) && !bytes.includes(0) ? "utf-8" : guessEncoding(bytes);
  // A file converted twice ends its lines in \r\r\n.
  return replaced(iconv.decode(bytes, encoding), /\r{1,3}\n|\r/g, "\n");
}

/** In pieces, none ending within a line end: millions of matches at once would fill a small heap. */
function replaced(text: string, pattern: RegExp, by: string): string {
  return text.replace(/.{1,65536}\r{0,3}\n?/gs, (piece) => piece.split(pattern).join(by));
}

/** Reads in pieces, so that a pipe or a device is held to the limit too. */
export function readBytes(file: string, maxBytes: number): Buffer {
  const pieces: Buffer[] = [];
  let descriptor: number | undefined;
  try {
    descriptor = openSync(file, "r");
    for (let total = 0; total <= maxBytes; ) {
      const piece = Buffer.allocUnsafe(65536);
      const length = readSync(descriptor, piece);
      if (length === 0) return Buffer.concat(pieces);
      pieces.push(piece.subarray(0, length));
      total += length;
    }
  } catch (error) {
    throw explainFileError(error, file, "read");
  } finally {
    if (descriptor !== undefined) closeSync(descriptor);
  }
  throw new InputError(`${file} is larger than the limit of ${maxBytes / MEGABYTE} MB. Is it the right file?`);
}

function guessEncoding(bytes: Buffer): string {
  // One typed line is too short to judge, unless it is repeated.
  const sample = Buffer.alloc(bytes.length * Math.ceil(64 / bytes.length), bytes);
  return detect(sample, { detectEncodings: OTHER_ENCODINGS }).encoding ?? "windows-1252";
}
