import { isUtf8 } from "node:buffer";
import iconv from "iconv-lite";
import { chardet } from "jschardet";
import yauzl from "yauzl";

const DOS = "cp437";
const CODE_PAGES = [DOS, "cp932", "gb18030"];
const UTF8_FLAG = 0x800;
const UNICODE_PATH_FIELD = 0x7075;
/** A short Chinese name can be valid UTF-8 by chance, but then it reads as none of these. */
const PLAUSIBLE = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]|[a-z]\P{ASCII}|\P{ASCII}[a-z]/u;

/** Gives each entry of one zip its name, with forward slashes. */
export function zipEntryNames(entries: readonly yauzl.Entry[]): (entry: yauzl.Entry) => string {
  const decode = nameDecoder(entries.filter((entry) => !statesUnicode(entry)).map(({ fileNameRaw }) => fileNameRaw));
  return (entry) => {
    const { fileNameRaw: raw, extraFields } = entry;
    // Backslashes are turned after decoding, as half of a Japanese character can be the same byte.
    const name = statesUnicode(entry)
      ? yauzl.getFileNameLowLevel(isUtf8(raw) ? UTF8_FLAG : 0, raw, extraFields, false)
      : decode(raw).replaceAll("\\", "/");
    return name.normalize("NFC");
  };
}

/**
 * Reads file names that do not say how they are encoded: UTF-8, or the code page of the Windows that zipped them. They
 * are judged together, as one name is too short to tell by.
 */
export function nameDecoder(names: readonly Buffer[]): (name: Buffer) => string {
  const legacy = names.filter((name) => !isUtf8(name));
  if (legacy.length === 0) return String;
  const words = legacy.flatMap((name) => name.toString("latin1").split(/[ -@]/));
  const sample = Buffer.from([...new Set(words.filter((word) => /\P{ASCII}/u.test(word)))].join("\n"), "latin1");
  const page = chardet.detect(sample, { includeEncodings: CODE_PAGES, noMatchEncoding: DOS }).encoding ?? DOS;
  const isUnicode = (name: Buffer): boolean => isUtf8(name) && (page === DOS || PLAUSIBLE.test(String(name)));
  return (name) => (isUnicode(name) ? String(name) : iconv.decode(name, page));
}

function statesUnicode({ generalPurposeBitFlag, extraFields }: yauzl.Entry): boolean {
  return (generalPurposeBitFlag & UTF8_FLAG) !== 0 || extraFields.some(({ id }) => id === UNICODE_PATH_FIELD);
}
