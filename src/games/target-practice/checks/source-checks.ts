import type { Node } from "web-tree-sitter";
import { checkAuthorComments } from "../../../referee/java/author-comments.js";
import { fieldText, type JavaSource, locate } from "../../../referee/java/source.js";
import type { RangeReferee } from "./round.js";

export const REQUIRED_FILES = ["Project6.java", "Point.java", "Target.java", "Cannon.java"];
const COLLECTION = /^(?:java\.util\.)?(?:\w*List|Vector|\w*Set|\w*Map|\w*Deque|\w*Queue|Stack|Collection)$/;

export function readSource(referee: RangeReferee, source: JavaSource): void {
  checkRequiredFiles(referee, source);
  // The earlier handout supplied Point.java.
  const own = source.files.filter(({ name }) => name !== referee.nameOf("Point.java"));
  checkAuthorComments(referee, "author-comment", own, referee.brief.partners ?? []);
  checkArrays(referee, source);
  checkSystemExit(referee, source);
}

function checkRequiredFiles(referee: RangeReferee, source: JavaSource): void {
  const supplied = referee.brief.starterFiles.map((file) => file.split(/[\\/]/).at(-1));
  const wanted = REQUIRED_FILES.map((name) => referee.nameOf(name));
  const missing = wanted.filter((name) => !supplied.includes(name) && !source.files.some((file) => file.name === name));
  referee.pass("required-files", `${wanted.join(", ")} are all there.`);
  if (missing.length === 0) return;
  referee.fail("required-files", {
    kind: "a required file is missing",
    message: `${missing.join(" and ")} ${missing.length === 1 ? "is" : "are"} missing. The handout asks for ${wanted.join(", ")}.`,
    credit: 1 - missing.length / wanted.length,
  });
}

function checkArrays(referee: RangeReferee, source: JavaSource): void {
  const collections = source
    .find("generic_type", "object_creation_expression")
    .filter(({ node }) => COLLECTION.test(node.firstNamedChild?.text ?? ""));
  const arrays = source
    .find("array_creation_expression", "array_initializer")
    .filter(({ node }) => isInUse(source, node));
  const holds = (node: Node, type: string): boolean =>
    node.descendantsOfType("type_identifier").some(({ text }) => text === type);
  for (const file of ["Target.java", "Cannon.java"]) {
    const type = referee.nameOf(file).replace(/\.java$/, "");
    if (arrays.some(({ node }) => holds(declarationOf(node), type))) continue;
    const list =
      collections.find(({ node }) => holds(node, type)) ?? (arrays.length === 0 ? collections[0] : undefined);
    if (list !== undefined || arrays.length === 0) {
      const found = list ? `${locate(list)} uses ${list.node.firstNamedChild?.text}` : "The program makes no array";
      referee.fail("uses-arrays", {
        kind: "the pieces are not kept in arrays",
        message: `${found}. The handout asks for arrays of targets and of cannons.`,
      });
    } else if (collections.length > 0) {
      referee.doubt("uses-arrays", `The program has both arrays and lists, and neither is declared to hold ${type}.`);
    }
  }
  referee.pass("uses-arrays", "Targets and cannons are kept in arrays.");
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

function checkSystemExit(referee: RangeReferee, source: JavaSource): void {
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
    referee.fail("system-exit", {
      kind: "System.exit(0) is not called",
      message: `${found}. The handout asks for System.exit(0) on exit.`,
    });
  }
  referee.pass("system-exit", "It calls System.exit(0).");
}
