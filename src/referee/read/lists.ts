import { bestBy, groupBy, range } from "../../statistics/tally.js";
import { BLANK, type Clause, ITEM } from "./clauses.js";
import { isOperator } from "./values.js";

/** A form as `before`, then `item` some number of times, then `after`. */
interface Shape {
  before: string[];
  item: string[];
  after: string[];
}

const LONGEST_ITEM = 3;
const NUMBERED_HEADING = /^[^\d:]*\p{L}[ #]+\d+ ?: [^:]*$/u;

/** Reads a list that grows and shrinks, such as a hand of cards, as one clause for each item and one for the rest. */
export class ListReader {
  private readonly shapes: Shape[];

  constructor(clauses: Iterable<Clause>) {
    const examples = [...groupBy(clauses, ({ form }) => form).values()].map(([first]) => first);
    const forms = examples.map(({ form }) => form.split(" "));
    const found = examples.flatMap((clause) => shapeOf(clause) ?? []);
    const distinct = [...groupBy(found, (shape) => JSON.stringify(shape)).values()].map(([shape]) => shape);
    this.shapes = distinct.filter((shape) => {
      // With no words around them, rows of several widths may be the parts of one table.
      const least = shape.before.length + shape.after.length === 0 ? 4 : 3;
      return forms.filter((tokens) => lengthIn(shape, tokens) > 0).length >= least;
    });
  }

  split(clause: Clause): Clause[] {
    if (this.shapes.length === 0) return [clause];
    const form = clause.form.split(" ");
    const literal = clause.literal.split(" ");
    const shape = this.shapes.find((one) => lengthIn(one, form) > 0);
    if (shape === undefined) return [clause];
    const { before, item, after } = shape;
    const start = before.length;
    const end = form.length - after.length;
    const valuesOf = (from: number, to: number) =>
      clause.values.slice(blanksIn(form.slice(0, from)), blanksIn(form.slice(0, to)));
    const items = range(0, (end - start) / item.length - 1).flatMap((at): Clause[] => {
      const from = start + at * item.length;
      const to = start + (at + 1) * item.length;
      const named = (tokens: string[]): string =>
        [...tokens.slice(0, start), ITEM, ...tokens.slice(from, to)].join(" ");
      const values = valuesOf(from, to);
      return values.every(isOperator)
        ? []
        : [{ ...clause, form: named(form), literal: named(literal), values, whole: clause }];
    });
    const around = (tokens: string[]): string => [...tokens.slice(0, start), ...tokens.slice(end)].join(" ");
    const values = [...valuesOf(0, start), ...valuesOf(end, form.length)];
    return around(form) === ""
      ? items
      : [...items, { ...clause, form: around(form), literal: around(literal), values, whole: clause }];
  }
}

function blanksIn(tokens: readonly string[]): number {
  return tokens.filter((token) => token === BLANK).length;
}

/** How many items `tokens` has, or 0 if it is not of this shape. */
function lengthIn({ before, item, after }: Shape, tokens: readonly string[]): number {
  const length = (tokens.length - before.length - after.length) / item.length;
  if (length < 1 || !Number.isInteger(length)) return 0;
  const whole = [...before, ...range(1, length).flatMap(() => item), ...after];
  return whole.every((token, at) => token === tokens[at]) ? length : 0;
}

/** The 1 of "Roll 1: 4 6 5" heads the list, and is none of its items. */
function shapeOf({ form, text }: Clause): Shape | undefined {
  const tokens = form.split(" ");
  return longestRun(tokens, NUMBERED_HEADING.test(text) ? tokens.indexOf(BLANK) + 1 : 0);
}

function longestRun(tokens: readonly string[], first: number): Shape | undefined {
  const runs = range(1, LONGEST_ITEM).flatMap((size) =>
    range(first, tokens.length - 2 * size).flatMap((start) => {
      const item = tokens.slice(start, start + size);
      let end = start + size;
      while (item.every((token, at) => tokens[end + at] === token)) end += size;
      const isRun = end > start + size && item.includes(BLANK);
      return isRun ? [{ before: tokens.slice(0, start), item, after: tokens.slice(end) }] : [];
    }),
  );
  return bestBy(runs, ({ before, item, after }) => -before.length - after.length - item.length / 10);
}
