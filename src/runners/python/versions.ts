/** What each Python 3 added that homework uses, newest first. These show in a line that does not compile. */
const SYNTAX: readonly Feature[] = [
  [14, "t-strings, or an except with no brackets", /(?<![\w"'])t["']|^except\s+[\w.]+\s*,\s*[A-Z][\w.]*\s*:/],
  [
    12,
    "an f-string with its own quotes or a backslash inside",
    /\b[fF][rR]?(["'])(?:(?!\1).)*\{(?:(?!\1)[^{}])*(?:\1(?:(?!\1).)*\1|\\)[^{}]*\}/,
  ],
  [12, "the type statement or type parameters", /^(type\s+\w+\s*[=[]|(def|class)\s+\w+\[)/],
  [11, "except*", /^except\s*\*/],
  [10, "match", /^match\b[^=]*:\s*(#.*)?$/],
];
/** These compile anywhere, and fail only when they are reached. */
const LIBRARY: readonly Feature[] = [
  [13, "copy.replace or typing's newest names", /\bcopy\.replace\b|\btyping\b.*\b(ReadOnly|TypeIs)\b/],
  [
    12,
    "batched, sumprod, binomialvariate or override",
    /\b(itertools\b.*\bbatched|math\b.*\bsumprod|binomialvariate|typing\b.*\boverride)\b/,
  ],
  [
    11,
    "Self, StrEnum, tomllib, cbrt or datetime.UTC",
    /\b(typing\b.*\bSelf|StrEnum|tomllib|math\.cbrt|datetime\b.*\bUTC)\b/,
  ],
  [
    10,
    "pairwise, or | between types",
    /\bitertools\b.*\bpairwise\b|(:|->) *(int|str|float|bool) *\| *(None|int|str|float)\b/,
  ],
  [9, "list[…] as a type, or removeprefix", /(:|->) *(list|dict|tuple|set)\[|\.remove(prefix|suffix)\(/],
];

export type Feature = readonly [minor: number, name: string, code: RegExp];

export function syntaxBeyond(minor: number, line: string): Feature | undefined {
  return SYNTAX.find(([since, , code]) => since > minor && code.test(line));
}

export function libraryBeyond(minor: number, text: string): Feature | undefined {
  const lines = text.split("\n").map((line) => line.slice(0, 300).replace(/#.*/, ""));
  return LIBRARY.find(([since, , code]) => since > minor && lines.some((line) => code.test(line)));
}

export function needsNewer([minor, name]: Feature, version: string): string {
  return `The program needs Python 3.${minor} or later, as it uses ${name}, and the newest here is ${version}. "playgrade doctor" says how to add one.`;
}

export function minorOf({ version }: { version: string }): number {
  return Number(version.split(".")[1]);
}
