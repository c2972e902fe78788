import iconv from "iconv-lite";

/** Ways in which people save the same text. */
export const savedAs = {
  CRLF: (text) => text.replaceAll("\n", "\r\n"),
  CR: (text) => text.replaceAll("\n", "\r"),
  "doubled CRLF": (text) => text.replaceAll("\n", "\r\r\n"),
  "a BOM": (text) => `\ufeff${text}`,
  "UTF-16": (text) => iconv.encode(text.replaceAll("\n", "\r\n"), "utf-16le", { addBOM: true }),
  "UTF-16BE with no BOM": (text) => iconv.encode(text, "utf-16be"),
  "Windows-1252": (text) => iconv.encode(text, "windows-1252"),
  "no-break spaces": (text) => text.replaceAll(" ", "\u00a0"),
  "no last line break": (text) => text.trimEnd(),
};

export const laidOutWith = {
  "trailing spaces": (text) => text.replaceAll("\n", "   \n"),
  "blank rows": (text) => `\n${text.replaceAll("\n", "\n\n")}`,
  "rows of spaces": (text) => text.replaceAll("\n", "\n      \n"),
};
