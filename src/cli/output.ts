import { styleText } from "node:util";
import { jsonText, printable } from "../files/printable.js";

export type Colour = "red" | "green" | "yellow" | "dim" | "bold";

/** A line of results. Control characters in it, which may be a student's, are spelt out. */
export function print(text = "", colour?: Colour): void {
  const coloured = colour !== undefined && process.stdout.isTTY && !process.env.NO_COLOR;
  process.stdout.write(`${coloured ? styleText(colour, printable(text)) : printable(text)}\n`);
}

export function printJson(document: unknown): void {
  process.stdout.write(jsonText(document));
}

/** A warning, an error or progress, on standard error. */
export function warn(text: string): void {
  process.stderr.write(`playgrade: ${printable(text)}\n`);
}
