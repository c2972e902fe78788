import type { Node } from "web-tree-sitter";
import { fieldText, type JavaSource } from "./source.js";

/** Whether code that `main` can reach calls `method` and does something with what it returns. */
export function useOf(source: JavaSource, method: string): "used" | "discarded" | "never called" {
  const reachable = reachableMethods(source);
  const calls = source.find("method_invocation", "method_reference").filter(({ node }) => {
    const caller = callerOf(node);
    return calledName(node) === method && caller !== method && (caller === undefined || reachable.has(caller));
  });
  if (calls.length === 0) return "never called";
  return calls.some(({ node }) => isResultRead(source, node)) ? "used" : "discarded";
}

/** The text in the code that `main` can reach. */
export function reachableText(source: JavaSource): string {
  const reachable = reachableMethods(source);
  const literals = source.find("string_literal").filter(({ node }) => reachable.has(callerOf(node) ?? "main"));
  return `${literals.map(({ node }) => node.text).join("\n")}\n`;
}

function reachableMethods(source: JavaSource): Set<string> {
  const calls = source.find("method_invocation", "method_reference").map(({ node }) => ({
    from: callerOf(node),
    to: calledName(node),
  }));
  // The library calls these for the program.
  const reachable = new Set(["main", "run", "toString"]);
  for (let size = 0; size !== reachable.size; ) {
    size = reachable.size;
    for (const { from, to } of calls) if (from === undefined || reachable.has(from)) reachable.add(to);
  }
  return reachable;
}

function calledName(call: Node): string {
  return call.type === "method_reference" ? (call.lastChild?.text ?? "") : fieldText(call, "name");
}

// Undefined in a constructor or an initialiser, which are taken to run.
function callerOf(node: Node): string | undefined {
  for (let outer = node.parent; outer !== null; outer = outer.parent) {
    if (outer.type === "method_declaration") return fieldText(outer, "name");
  }
  return undefined;
}

function isResultRead(source: JavaSource, call: Node): boolean {
  const { parent } = call;
  if (parent?.type === "expression_statement") return parent.parent?.type === "switch_rule";
  const variable = parent === null ? undefined : assignedBy(parent);
  if (variable?.type !== "identifier" || parent?.parent?.type === "parenthesized_expression") return true;
  return source
    .find("identifier")
    .some(({ node }) => node.text === variable.text && node.parent !== null && assignedBy(node.parent)?.id !== node.id);
}

function assignedBy(node: Node): Node | null | undefined {
  if (node.type === "variable_declarator") return node.childForFieldName("name");
  return node.type === "assignment_expression" ? node.childForFieldName("left") : undefined;
}
