import type { Node } from "web-tree-sitter";
import type { Ledger } from "../ledger.js";
import { fieldText, type JavaSource, locate } from "./source.js";

const COLLECTION = /^(?:java\.util\.)?(?:\w*List|Vector|\w*Set|\w*Map|\w*Deque|\w*Queue|Stack|Collection)$/;

/** Each of the `wanted` names is among the `paths`. */
export function checkRequiredFiles(
  ledger: Ledger,
  check: string,
  wanted: readonly string[],
  paths: readonly string[],
): void {
  const missing = wanted.filter((name) => !paths.some((file) => file.split(/[\\/]/).at(-1) === name));
  ledger.pass(check, `${wanted.join(", ")} are all there.`);
  if (missing.length === 0) return;
  ledger.fail(check, {
    kind: "a required file is missing",
    message: `${new Intl.ListFormat("en-GB").format(missing)} ${missing.length === 1 ? "is" : "are"} missing. The handout asks for ${wanted.join(", ")}.`,
    credit: 1 - missing.length / wanted.length,
  });
}

/** Objects of each of `types` are kept in an array, and not in a list. */
export function checkArrays(ledger: Ledger, check: string, source: JavaSource, types: readonly string[]): void {
  const collections = source
    .find("generic_type", "object_creation_expression")
    .filter(({ node }) => COLLECTION.test(node.firstNamedChild?.text ?? ""));
  const arrays = source
    .find("array_creation_expression", "array_initializer")
    .filter(({ node }) => isInUse(source, node));
  const holds = (node: Node, type: string): boolean =>
    node.descendantsOfType("type_identifier").some(({ text }) => text === type);
  for (const type of types) {
    if (arrays.some(({ node }) => holds(declarationOf(node), type))) continue;
    const list =
      collections.find(({ node }) => holds(node, type)) ?? (arrays.length === 0 ? collections[0] : undefined);
    if (list !== undefined || arrays.length === 0) {
      const found = list ? `${locate(list)} uses ${list.node.firstNamedChild?.text}` : "The program makes no array";
      ledger.fail(check, {
        kind: "the pieces are not kept in arrays",
        message: `${found}. The handout asks for arrays of ${types.join(" and of ")}.`,
      });
    } else if (collections.length > 0) {
      ledger.doubt(check, `The program has both arrays and lists, and neither is declared to hold ${type}.`);
    }
  }
  ledger.pass(check, `${types.join(" and ")} objects are kept in arrays.`);
}

function declarationOf(array: Node): Node {
  return array.parent?.type === "variable_declarator" ? (array.parent.parent ?? array) : array;
}

// An array that is declared and never mentioned again keeps nothing.
function isInUse(source: JavaSource, array: Node): boolean {
  if (array.parent?.type !== "variable_declarator") return true;
  const name = fieldText(array.parent, "name");
  return source.find("identifier").filter(({ node }) => node.text === name).length > 1;
}

export function checkSystemExit(ledger: Ledger, check: string, source: JavaSource): void {
  const imported = source
    .find("import_declaration")
    .some(({ node }) => /static\s+java\.lang\.System\./.test(node.text));
  const exits = source.find("method_invocation").filter(({ node }) => {
    const owner = fieldText(node, "object").replace(/\s/g, "");
    return (
      fieldText(node, "name") === "exit" &&
      (owner === "System" || owner === "java.lang.System" || (imported && owner === ""))
    );
  });
  const status = ({ node }: (typeof exits)[number]): Node | undefined =>
    node.childForFieldName("arguments")?.namedChildren.find(({ type }) => !type.endsWith("comment"));
  // A named constant or a parameter may well be 0.
  const nonZero = (exit: (typeof exits)[number]): boolean => /^-?\s*[1-9]/.test(status(exit)?.text ?? "");
  const [first] = exits;
  if (exits.every(nonZero)) {
    const found = first ? `${locate(first)} has ${first.node.text}` : "The program never calls System.exit";
    ledger.fail(check, {
      kind: "System.exit(0) is not called",
      message: `${found}. The handout asks for System.exit(0) on exit.`,
    });
  }
  ledger.pass(check, "It calls System.exit(0).");
}
