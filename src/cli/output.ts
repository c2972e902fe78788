import { styleText } from "node:util";
import { printable } from "../files/printable.js";

export type Colour = "red" | "green" | "yellow" | "dim" | "bold";

/** A line of results. Control characters in it, which may be a student's, are spelt out. */
export function print(text = "", colour?: Colour): void {
  const coloured = colour !== undefined && process.stdout.isTTY && !process.env.NO_COLOR;
  process.stdout.write(`${coloured ? styleText(colour, printable(text)) : printable(text)}\n`);
}

/** JSON escapes C0 controls, but leaves those that some terminals also obey. */
export function printJson(document: unknown): void {
  const spell = (character: string): string => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
  process.stdout.write(`${JSON.stringify(document, null, 2).replace(/[\u007f-\u009f]/g, spell)}\n`);
}

/** A warning, an error or progress, on standard error. */
export function warn(text: string): void {
  process.stderr.write(`playgrade: ${printable(text)}\n`);
}
