import { buffer } from "node:stream/consumers";
import iconv from "iconv-lite";
import yazl from "yazl";

/** A zip of `files` (name to content). Names are written as given, even unsafe ones. `{ target }` makes a link. */
export async function zipOf(files, { encoding = "utf-8", flagUtf8 = encoding === "utf-8" } = {}) {
  const zip = new yazl.ZipFile();
  for (const [name, content] of Object.entries(files)) {
    zip.addBuffer(Buffer.from(content.target ?? content), "placeholder", {
      mode: content.target ? 0o120777 : 0o100644,
      mtime: new Date(2026, 9, 7),
      compress: content.length > 0,
      forceDosTimestamp: true,
    });
    zip.entries.at(-1).utf8FileName = iconv.encode(name, encoding);
  }
  zip.end();
  const bytes = await buffer(zip.outputStream);
  for (let at = bytes.indexOf("PK\x01\x02"); !flagUtf8 && at >= 0; at = bytes.indexOf("PK\x01\x02", at + 1)) {
    bytes[at + 9] &= ~0x08;
  }
  return bytes;
}
