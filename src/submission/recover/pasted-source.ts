/** How a language is told from prose, and the first line that can belong to a program in it. */
const LANGUAGES = [
  {
    extension: "java",
    sign: /\bvoid\s+main\s*\(\s*(?:final\s+)?String|^[ \t]*(?:public|abstract|final)[ a-z]{0,30} (?:class|interface|enum) \w+|\b(?:System\.out|IO)\.print.*;/m,
    start:
      /^[ \t]*(?:\/[/*]|(?:package|import) [\w.* ]+;|(?:[a-z]+ ){0,3}(?:class|interface|enum) \w+[\w<>, ]*(?:\{|$)|void main)/m,
  },
  { extension: "cpp", sign: /^(?=[\s\S]*# ?include)[\s\S]*\b(?:cout|cin|std::)/, start: /^[ \t]*(?:\/[/*]|#)/m },
  { extension: "c", sign: /^(?=[\s\S]*# ?include)[\s\S]*\bmain\s*\(/, start: /^[ \t]*(?:\/[/*]|#)/m },
  {
    extension: "py",
    sign: /^[ \t]*(?:def \w+\(.*:|(?:\w+(?:, ?\w+)* *= *.*)?input\(|print\()/m,
    start:
      /^(?:#|"""|'''|import \w|from [\w.]+ import|def |class \w+[:(]|[\w, ]+ = |[\w.]+\(|(?:while|for|if|try)\b.*:)/m,
  },
];
/** A line of Python's at the margin, as against a closing remark or the output of a sample run. */
const PYTHON_LINE =
  /^\s|^$|^[#@)\]}"']|^(?:import|from|def|class|if|elif|else|for|while|try|except|finally|with|pass|del|assert)\b|^[\w.,[\]"' ]+ ?[-+*/]?=|^[\w.]+\(/;
/** Longer lines are data, and would make the patterns slow. */
const MAX_LINE_LENGTH = 2000;
const MAX_LENGTH = 100_000;

/** The source files in text that may have remarks around them, by name. `stem` names one that has no name of its own. */
export function pastedSources(pasted: string, stem: string): Map<string, string> {
  if (pasted.length > MAX_LENGTH) return new Map();
  const fenced = [...pasted.matchAll(/^```.*\n([\s\S]*?)^```/gm)].map(([, code = ""]) => code);
  const code = fenced.filter((block) => LANGUAGES.some(({ sign }) => sign.test(block)));
  const text = code.length > 0 ? code.join("\n") : pasted;
  if (text.split("\n").some((line) => line.length > MAX_LINE_LENGTH)) return new Map();
  const language = LANGUAGES.find(({ sign, start }) => sign.test(text) && start.test(text));
  if (language === undefined) return new Map();
  const from = text.slice(text.search(language.start));
  if (language.extension === "py") return new Map([[`${stem}.py`, withoutClosingRemarks(from)]]);
  const body = `${from.slice(0, endOfBraces(from).at(-1) ?? from.length)}\n`;
  return language.extension === "java" ? javaFiles(body, stem) : new Map([[`${stem}.${language.extension}`, body]]);
}

function withoutClosingRemarks(text: string): string {
  const lines = text.split("\n");
  return `${lines.slice(0, lines.findLastIndex((line) => line.trim() !== "" && PYTHON_LINE.test(line)) + 1).join("\n")}\n`;
}

/** Several files may have been pasted one after another, each with its imports and perhaps its name above it. */
function javaFiles(text: string, stem: string): Map<string, string> {
  const files = new Map<string, string>();
  const start = LANGUAGES[0]?.start as RegExp;
  let from = 0;
  let name = stem;
  for (const end of [...endOfBraces(text), text.length]) {
    const piece = text.slice(from, end);
    from = end;
    const own = /^[ \t]*public (?:[a-z]+ )*(?:class|interface|enum|record) ([\p{L}\p{N}_$]+)/mu.exec(piece)?.[1];
    const isNew = own !== undefined || /^import /m.test(piece);
    if (isNew) name = own ?? /\b(?:class|interface|enum) (\w+)/.exec(piece)?.[1] ?? stem;
    const known = files.get(`${name}.java`);
    if (known !== undefined && !isNew) files.set(`${name}.java`, known + piece);
    else files.set(`${name}.java`, piece.slice(Math.max(0, piece.search(start))));
  }
  return files;
}

const BRACE_OR_TEXT = /\/\/.*|\/\*[\s\S]*?(?:\*\/|$)|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n]){1,6}'|\{|\};?/g;

/** Where each outermost pair of braces ends. Empty if they do not match, so that the compiler says what is wrong. */
function endOfBraces(text: string): number[] {
  const ends: number[] = [];
  let depth = 0;
  for (const { 0: token, index } of text.matchAll(BRACE_OR_TEXT)) {
    if (token === "{") depth++;
    else if (token.startsWith("}") && --depth === 0) ends.push(index + token.length);
  }
  return depth === 0 ? ends : [];
}
