import { distance } from "fastest-levenshtein";
import type { Node } from "web-tree-sitter";
import type { Ledger } from "../ledger.js";
import { fieldText, isComment, type JavaSource, locate } from "./source.js";

/** Each method but `main` has a comment above it with its name and some description. */
export function checkMethodHeaders(ledger: Ledger, check: string, source: JavaSource): void {
  const methods = source
    .find("method_declaration")
    .filter(
      ({ node }) => fieldText(node, "name") !== "main" && node.parent?.parent?.type !== "object_creation_expression",
    );
  const problems = methods.flatMap((method) => {
    const lacks = lackedBy(method.node);
    const problem =
      lacks === undefined ? "has no comment above it" : `has a comment that does not ${lacks.join(" or ")}`;
    const text = `${fieldText(method.node, "name")} (${locate(method)}) ${problem}`;
    return lacks?.length === 0 ? [] : [{ text, lost: (lacks?.length ?? 2) / 2 }];
  });
  if (methods.length === 0) {
    ledger.fail(check, { kind: "no methods", message: "There is no method besides main, so there are no headers." });
  } else if (problems.length === 0) {
    ledger.pass(check, `Each of the ${methods.length} methods besides main has a header.`);
  } else {
    ledger.fail(check, {
      kind: "a method lacks its header",
      message: `${problems[0]?.text}. Above each method, write a comment with its name and what it does.`,
      details: problems.slice(1).map(({ text }) => `Also: ${text}.`),
      credit: 1 - problems.reduce((sum, { lost }) => sum + lost, 0) / methods.length,
    });
  }
}

/** The halves that a header lacks, or undefined where there is no comment at all. */
function lackedBy(method: Node): string[] | undefined {
  const comments = method.children.find(({ type }) => type === "modifiers")?.children.filter(isComment) ?? [];
  for (let node = method.previousSibling; node !== null && isComment(node); node = node.previousSibling) {
    // A remark such as "} // end main" belongs to the line before.
    const before = node.previousSibling;
    if (before === null || isComment(before) || before.endPosition.row < node.startPosition.row) comments.push(node);
  }
  if (comments.length === 0) return undefined;
  const text = comments.map((comment) => comment.text.toLowerCase()).join(" ");
  const words: string[] = text.match(/[\p{L}\d_]+/gu) ?? [];
  const name = fieldText(method, "name").toLowerCase();
  const isName = (word: string): boolean => distance(word, name) <= (name.length > 5 ? 1 : 0);
  const isNamed = words.some(isName) || words.join("").includes(name);
  const signature = method.text.slice(0, method.text.indexOf(")")).toLowerCase();
  const definition = new Set(signature.match(/[\p{L}\d_]+/gu));
  const described = words.some((word) => /\p{L}/u.test(word) && !definition.has(word) && !isName(word));
  return [...(isNamed ? [] : ["give its name"]), ...(described ? [] : ["say what it does"])];
}
