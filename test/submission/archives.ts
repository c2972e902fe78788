import { crc32, gzipSync } from "node:zlib";

// Writers of uncompressed archives that take any name. A file is text, `{ target }` for a link, or `{ claims }` for
// one that declares a size which it does not have.
const contentOf = (file) => Buffer.from(file.target ?? (file.claims ? "" : file));
const sizeOf = (file) => file.claims ?? contentOf(file).length;
const modeOf = (file) => (file.target ? 0o120777 : 0o100644);
const bytes = (...parts) => Buffer.concat(parts.map((part) => Buffer.from(part)));

function little(width, value) {
  const buffer = Buffer.alloc(8);
  buffer.writeBigUInt64LE(BigInt(value));
  return buffer.subarray(0, width);
}

export function tarOf(files) {
  const blocks = Object.entries(files).map(([name, file]) => {
    const content = file.target ? Buffer.alloc(0) : contentOf(file);
    const header = Buffer.alloc(512);
    header.write(name);
    header.write("0000644", 100);
    header.write((file.target ? 0 : sizeOf(file)).toString(8).padStart(11, "0"), 124);
    header.write(`        ${file.type ?? (file.target ? 2 : 0)}${file.target ?? ""}`, 148);
    header.write("ustar  ", 257);
    const sum = header.reduce((total, byte) => total + byte, 0);
    header.write(`${sum.toString(8).padStart(6, "0")}\0`, 148);
    return bytes(header, content, Buffer.alloc(-content.length & 511));
  });
  return bytes(...blocks, Buffer.alloc(1024));
}

export const tgzOf = (files) => gzipSync(tarOf(files));

export function rar4Of(files) {
  const block = (type, flags, body) => {
    const rest = bytes([type], little(2, flags), little(2, body.length + 7), body);
    return bytes(little(2, crc32(rest) & 0xffff), rest);
  };
  const entries = Object.entries(files).map(([name, file]) => {
    const content = contentOf(file);
    const sizes = bytes(little(4, content.length), little(4, sizeOf(file)));
    const fields = bytes([3], little(4, crc32(content)), little(4, 0), [20, 0x30], little(2, Buffer.byteLength(name)));
    return bytes(block(0x74, 0x8000, bytes(sizes, fields, little(4, modeOf(file)), name)), content);
  });
  return bytes("Rar!\x1a\x07\0", block(0x73, 0, Buffer.alloc(6)), ...entries, block(0x7b, 0, Buffer.alloc(0)));
}

export function rar5Of(files) {
  const number = (value) => (value < 128 ? [value] : [(value % 128) + 128, ...number(Math.floor(value / 128))]);
  const sized = (...parts) => bytes(number(bytes(...parts).length), ...parts);
  const block = (...parts) => bytes(little(4, crc32(sized(...parts))), sized(...parts));
  const entries = Object.entries(files).map(([name, file]) => {
    const content = file.target ? Buffer.alloc(0) : contentOf(file);
    const extra = file.target ? sized([5, 1, 0], sized(file.target)) : Buffer.alloc(0);
    const start = bytes(file.target ? [2, 3, extra.length] : [2, 2], number(content.length), [4]);
    const size = number(file.claims ?? content.length);
    return bytes(
      block(start, size, number(modeOf(file)), little(4, crc32(content)), [0, 1], sized(name), extra),
      content,
    );
  });
  return bytes("Rar!\x1a\x07\x01\0", block([1, 0, 0]), ...entries, block([5, 0, 0]));
}

export function sevenZipOf(files) {
  const all = Object.values(files);
  const number = (value) => bytes([255], little(8, value));
  const property = (id, ...parts) => bytes([id], number(bytes(...parts).length + 1), [0], ...parts);
  const data = bytes(...all.map(contentOf));
  const header = bytes(
    ...[[1, 4, 6, 0, all.length, 9], ...all.map((file) => number(contentOf(file).length))],
    ...[[0, 7, 11, all.length, 0], ...all.map(() => [1, 1, 0]), [12], ...all.map((file) => number(sizeOf(file)))],
    [0, 8, 0, 0, 5, all.length],
    property(17, Buffer.from(`${Object.keys(files).join("\0")}\0`, "utf16le")),
    bytes([21, 2 + 4 * all.length, 1, 0], ...all.map((file) => little(4, modeOf(file) * 65536 + 0x8000))),
    [0, 0],
  );
  const start = bytes(little(8, data.length), little(8, header.length), little(4, crc32(header)));
  return bytes([0x37, 0x7a, 0xbc, 0xaf, 0x27, 0x1c, 0, 4], little(4, crc32(start)), start, data, header);
}
