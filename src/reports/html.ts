import { printable } from "../files/printable.js";

const ENTITIES: Readonly<Record<string, string>> = {
  "&": "&amp;",
  "<": "&lt;",
  ">": "&gt;",
  '"': "&quot;",
  "'": "&#39;",
};

/** `text` as the content of an HTML or XML element or quoted attribute, with control characters spelt out. */
export function escapeHtml(text: string | number): string {
  return printable(String(text)).replace(/[&<>"']/g, (character) => ENTITIES[character] ?? character);
}
