import { InputError } from "./errors.js";
import { lookUp } from "./names.js";

/** A game's text by message id. `{name}` is a placeholder. */
export type Messages = Readonly<Record<string, string>>;

/** One message with its placeholders' values: a line of output, or a prompt. */
export interface Line {
  message: string;
  values?: Readonly<Record<string, string | number>>;
}

export const BLANK_LINE: Line = { message: "" };
export const PLACEHOLDER = /\{(\w+)\}/g;

export function formatLine(line: Line, messages: Messages): string {
  const template = line.message === BLANK_LINE.message ? "" : lookUp("message", line.message, messages);
  return template.replace(PLACEHOLDER, (whole, name: string) => String(line.values?.[name] ?? whole));
}

/** `defaults` with some messages reworded. New text may drop a placeholder, but cannot invent one. */
export function resolveMessages(defaults: Messages, changes: Messages = {}): Messages {
  for (const [id, text] of Object.entries(changes)) {
    const known = placeholdersOf(lookUp("message", id, defaults));
    const stray = placeholdersOf(text).find((name) => !known.includes(name));
    if (stray === undefined) continue;
    const mend = known.length === 0 ? "It takes none." : `Use ${known.map((name) => `{${name}}`).join(", ")}.`;
    throw new InputError(`The message ${id} has no placeholder {${stray}}. ${mend}`);
  }
  return { ...defaults, ...changes };
}

export function placeholdersOf(template: string): string[] {
  return [...template.matchAll(PLACEHOLDER)].map((match) => match[1] ?? "");
}
