import { isPython, type Token, tokensOf } from "../authoring/source/tokens.js";
import type { SourceFile } from "../submission/list-files.js";

/** What is left of a file when all that a copier changes without thought is taken out. */
export interface Skeleton {
  bones: string[];
  /** The line of each bone, from 1. */
  lines: number[];
}

const wordSet = (words: string): ReadonlySet<string> => new Set(words.split(/\s+/));

// Nobody can rename these. Library names that students also give their variables, such as max, are not among them.
const PYTHON_WORDS = wordSet(`False None True and as assert break class continue def del elif else except finally for
  global if in is lambda not or pass raise return try while with yield print int float str len`);
const C_LIKE_WORDS = wordSet(`bool boolean break case catch char class continue default delete do double else enum
  extends false float for if implements int interface long new null nullptr return sizeof struct switch throw throws true
  try typedef void while auto String string Scanner System Math cin cout printf scanf println`);
/** Matters of style: a program does the same with them and without. */
const C_LIKE_TRIMMINGS = wordSet("{ } ; public private protected static final const constexpr inline std ::");
const PYTHON_TRIMMINGS = wordSet("; \\");

/** How far back a name is remembered. An inserted line disturbs no more than this. */
const NAME_MEMORY = 12;

export function skeletonOf(file: SourceFile): Skeleton {
  const [kept, trimmings] = isPython(file) ? [PYTHON_WORDS, PYTHON_TRIMMINGS] : [C_LIKE_WORDS, C_LIKE_TRIMMINGS];
  const tokens = tokensOf(file).filter(({ text }) => !trimmings.has(text));
  const lastSeen = new Map<string, number>();
  const boneOf = ({ kind, text }: Token, at: number): string => {
    if (kind === "string" || kind === "number") return `<${kind}>`;
    if (kind === "sign" || kept.has(text)) return text;
    // Where a name last stood survives renaming, and tells "a = a + b" from "a = b + c".
    const distance = at - (lastSeen.get(text) ?? Number.NEGATIVE_INFINITY);
    lastSeen.set(text, at);
    return distance <= NAME_MEMORY ? `<name ${distance}>` : "<name>";
  };
  return { bones: tokens.map(boneOf), lines: tokens.map(({ line }) => line) };
}
