import { isUtf8 } from "node:buffer";
import { closeSync, openSync, readSync } from "node:fs";
import iconv from "iconv-lite";
import { InputError } from "../engine/errors.js";
import { explainFileError } from "./file-errors.js";

export const MEGABYTE = 1024 * 1024;
const MAX_TEXT_BYTES = 16 * MEGABYTE;

/** Reads a text file however it was saved. Lines end in "\n", and no-break spaces become plain ones. */
export function readText(file: string, maxBytes = MAX_TEXT_BYTES): string {
  const text = decodeText(readBytes(file, maxBytes));
  if (text.includes("\0")) throw new InputError(`${file} is not a text file. Save it as plain text, CSV or YAML.`);
  return text.replace(/[\u00a0\u202f]/g, " ");
}

/** The one place where bytes become text: UTF-8, UTF-16 (with a BOM or without), or else Windows-1252. */
export function decodeText(bytes: Buffer): string {
  // A file converted twice ends its lines in \r\r\n.
  return iconv.decode(bytes, detectEncoding(bytes)).replace(/\r{1,3}\n|\r/g, "\n");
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

function detectEncoding(bytes: Buffer): "utf-8" | "utf-16le" | "utf-16be" | "windows-1252" {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return "utf-16le";
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return "utf-16be";
  const head = bytes.subarray(0, 512);
  const zerosAt = (parity: number): number => head.filter((byte, at) => byte === 0 && at % 2 === parity).length;
  if (zerosAt(1) > head.length / 4) return "utf-16le";
  if (zerosAt(0) > head.length / 4) return "utf-16be";
  return isUtf8(bytes) ? "utf-8" : "windows-1252";
}
