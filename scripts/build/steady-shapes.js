// In Node 20, each object made by `{ ...turn, said }` gets a hidden class of its own. It takes fifteen times as long to
// make, and slows all the code that reads it. A literal that does not open with a spread has no such fault.
import { parseAst } from "rolldown/parseAst";
import { Visitor } from "rolldown/utils";

/** It is the prototype that the object would have had anyway. */
const OPENING = " __proto__: Object.prototype,";

/** JavaScript that does the same as `code`, and has the same lines. */
export function withSteadyShapes(code) {
  const openings = [];
  const visit = ({ properties, start }) => {
    if (properties.length > 1 && properties[0].type === "SpreadElement") openings.push(start + 1);
  };
  if (code.includes("...")) new Visitor({ ObjectExpression: visit }).visit(parseAst(code));
  return [0, ...openings].map((from, at) => code.slice(from, openings[at])).join(OPENING);
}
