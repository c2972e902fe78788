import type { Ledger } from "../ledger.js";
import { isComment, type JavaFile } from "./source.js";

/** Each file has a comment above its first class, which names every one of `partners`. */
export function checkAuthorComments(
  ledger: Ledger,
  check: string,
  files: readonly JavaFile[],
  partners: readonly string[],
): void {
  const problems = files.flatMap(({ name, root }) => {
    const firstClass = root.children.findIndex(({ type }) =>
      /^(?:class|interface|enum|record)_declaration$/.test(type),
    );
    const comments = root.children.slice(0, firstClass === -1 ? undefined : firstClass).filter(isComment);
    const text = plain(comments.map((comment) => comment.text).join(" "));
    if (!/\p{L}/u.test(text)) return [`${name} does not start with a comment`];
    const unnamed = partners.filter((partner) => !isNamed(partner, partners, text));
    return unnamed.length === 0 ? [] : [`The comment at the top of ${name} does not name ${unnamed.join(" or ")}`];
  });
  if (files.length > 0) ledger.pass(check, "Each file starts with a comment block.");
  if (problems.length === 0) return;
  ledger.fail(check, {
    kind: "a file lacks its authors' comment",
    message: `${problems[0]}. Start each file with a comment block that names its authors.`,
    details: problems.slice(1).map((problem) => `Also: ${problem}.`),
    credit: 1 - problems.length / files.length,
  });
}

// People write their names in other forms than a roster does, so any part that is theirs alone will do.
function isNamed(partner: string, partners: readonly string[], text: string): boolean {
  const partsOf = (name: string): string[] => plain(name).match(/[\p{L}\d]+/gu) ?? [];
  const shared = partners.filter((other) => other !== partner).flatMap(partsOf);
  const own = partsOf(partner).filter((part) => !shared.includes(part));
  const words = partsOf(text);
  const parts = own.some((part) => part.length > 1) ? own.filter((part) => part.length > 1) : partsOf(partner);
  return parts.some((part) => (/^[a-z\d]+$/.test(part) ? words.includes(part) : text.includes(part)));
}

function plain(text: string): string {
  return text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
}
