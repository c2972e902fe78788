import iconv from "iconv-lite";
import { openZip, Refusal } from "../../files/archive.js";
import { decodeText, MEGABYTE } from "../../files/text.js";
import { MAX_LISTED_ENTRIES } from "../walk.js";

const MAX_MARKUP_BYTES = 8 * MEGABYTE;
const ENTITIES: Record<string, string> = {
  ...{ lt: "<", gt: ">", amp: "&", quot: '"', apos: "'", nbsp: " ", ensp: " ", emsp: "    " },
  ...{ ldquo: "“", rdquo: "”", lsquo: "‘", rsquo: "’", ndash: "-", mdash: "--", hellip: "..." },
};

/** The plain text of a text file, an LMS's text box or an RTF document. Empty for anything else. */
export function textOfDocument(bytes: Buffer, name: string): string {
  if (bytes.length > MAX_MARKUP_BYTES) return "";
  const text = decodeText(bytes);
  if (text.includes("\0") || text.startsWith("%PDF")) return "";
  if (isRichText(text)) return asTyped(richText(text));
  return asTyped(/\.html?$/i.test(name) ? pageText(text) : text);
}

/** The plain text of a Word or OpenDocument file. */
export async function textOfOfficeDocument(bytes: Buffer, name: string): Promise<string> {
  return asTyped(officeText(await officeXml(bytes, name)));
}

export function isRichText(text: string): boolean {
  return text.startsWith("{\\rtf");
}

/** Undoes what word processors do to source. Curly quotes inside straight ones were meant, and stay. */
function asTyped(text: string): string {
  return text
    .replace(/[\u00a0\u2002\u2003\u202f]/g, " ")
    .replace(/[\u200b\ufeff]/g, "")
    .replace(/"(?:\\.|[^"\\\n]){0,300}"|'(?:\\.|[^'\\\n]){0,300}'|[“”‘’–]/g, (found) =>
      found.length > 1 ? found : found === "–" ? "-" : "“”".includes(found) ? '"' : "'",
    );
}

function pageText(html: string): string {
  const text = html
    .replace(/<(head|style|script|h1)\b[\s\S]*?(?:<\/\1>|$)|<!--[\s\S]*?(?:-->|$)/gi, "")
    .replace(/<br\b[^<>]*>\n?|<\/(?:p|div|pre|li|tr|h\d)>(?:\s*(?=<))?/gi, "\n")
    // Only tags that editors write: a bare <iostream> or <String> is the student's.
    .replace(
      /<\/?(?:!doctype|html|body|meta|link|p|div|span|pre|code|font|a|b|i|u|em|strong|ol|ul|li|h\d|hr|img|table|tbody|tr|td|blockquote)(?:\s[^<>]*)?\/?>/gi,
      "",
    );
  return unescaped(text);
}

async function officeXml(bytes: Buffer, name: string): Promise<string> {
  try {
    const zip = await openZip(bytes, name, MAX_LISTED_ENTRIES);
    const body = zip.entries.find(({ path }) => path === "word/document.xml" || path === "content.xml");
    const reading = body && body.size <= MAX_MARKUP_BYTES ? body.read().then(String) : Promise.resolve("");
    return await reading.finally(zip.close);
  } catch (error) {
    if (error instanceof Refusal) return "";
    throw error;
  }
}

function officeText(xml: string): string {
  const text = xml
    .replace(/>[ \t]*\r?\n\s*</g, "><")
    .replace(/<\/(?:w|text):[ph]>|<(?:w:br|text:line-break)\b[^<>]*>/g, "\n")
    .replace(/<(?:w|text):tab\/>/g, "\t")
    .replace(/<text:s(?: text:c="(\d{1,2})")?\/>/g, (_, count = "1") => " ".repeat(Number(count)))
    .replace(/<[^<>]*>/g, "");
  return unescaped(text);
}

function unescaped(text: string): string {
  return text.replace(/&(?:#(x[\da-f]{1,5}|\d{1,6})|(\w{2,6}));/gi, (found, number?: string, name = "") =>
    number === undefined
      ? (Object.hasOwn(ENTITIES, name) && ENTITIES[name]) || found
      : String.fromCodePoint(Number(`0${number}`)),
  );
}

const RTF_TOKEN = /\\'([\da-f]{2})|\\u(-?\d+) ?(?:\\'[\da-f]{2}|\?)?|\\([a-z]+)-?\d* ?|\\([\s\S])|[\s\S]/gi;
const RTF_WORDS = new Map(
  Object.entries({ par: "\n", line: "\n", tab: "\t", ldblquote: "“", rdblquote: "”", lquote: "‘", rquote: "’" }),
);

/** TextEdit and WordPad save this unless they are told otherwise. */
function richText(rtf: string): string {
  let text = "";
  let depth = 0;
  let hiddenFrom = Number.POSITIVE_INFINITY;
  for (const [token, hex, code, word = "", escaped] of rtf.matchAll(RTF_TOKEN)) {
    if (token === "{") depth++;
    else if (token === "}") hiddenFrom = --depth < hiddenFrom ? Number.POSITIVE_INFINITY : hiddenFrom;
    else if (depth >= hiddenFrom) continue;
    else if (escaped === "*" || /^(fonttbl|colortbl|stylesheet|info|pict)$/.test(word)) hiddenFrom = depth;
    else if (hex) text += iconv.decode(Buffer.from(hex, "hex"), "windows-1252");
    else if (code) text += String.fromCharCode(Number(code));
    else if (word) text += RTF_WORDS.get(word) ?? "";
    else text += escaped === "~" ? " " : (escaped ?? token.replace("\n", ""));
  }
  return text;
}
