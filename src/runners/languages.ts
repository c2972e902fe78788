import type { Program } from "../referee/program.js";
import { readSources, type SourceFile, type SubmittedFile } from "../submission/list-files.js";
import { noSource } from "../submission/no-source.js";
import { C, CPP } from "./cpp/dialects.js";
import { HEADER } from "./cpp/open-cpp.js";
import { openPorted } from "./cpp/open-ported.js";
import { openJava } from "./java/open-java.js";
import { JAVA_INPUT, testsAmong } from "./java/outline.js";
import { openPython, PYTHON_INPUT } from "./python/open-python.js";
import type { Submission } from "./submission.js";

interface Language {
  name: "java" | "python" | "c" | "c++";
  extension: RegExp;
  /** Matches source that reads input. */
  input: RegExp;
  /** The paths of the tests beside the program, which no check of source looks at. */
  testsAmong?(sources: readonly SourceFile[]): string[];
  /** Throws Unbuildable. */
  open(submission: Submission): Promise<Program>;
}

const LANGUAGES: readonly Language[] = [
  { name: "java", extension: /\.java$/i, input: JAVA_INPUT, testsAmong, open: openJava },
  {
    name: "c++",
    extension: /\.(cpp|cc|cxx|c\+\+|h|hpp|hh|hxx|tpp|ipp|inl)$/i,
    input: CPP.input,
    open: (submission) => openPorted(submission, CPP),
  },
  {
    name: "c",
    extension: /\.[ch]$/i,
    input: C.input,
    open: (submission) => openPorted(submission, isCpp(submission) ? CPP : C),
  },
  { name: "python", extension: /\.pyw?$/i, input: PYTHON_INPUT, open: openPython },
];
const SAMPLED_FILES = 8;

/** Of several languages, the one that reads input; and of those, the one with the most code. */
export function recognise(files: readonly SubmittedFile[]): Language {
  const candidates = LANGUAGES.map((language) => {
    const own = files.filter((file) => language.extension.test(file.path)).sort((one, other) => other.size - one.size);
    return { language, own, size: own.reduce((total, file) => total + file.size, 0) };
  }).filter(({ own }) => own.length > 0);
  // C and C++ share their headers, so the other files decide.
  const whole = candidates.filter(({ own }) => own.some((file) => !HEADER.test(file.path)));
  const present = (whole.length > 0 ? whole : candidates).sort((one, other) => other.size - one.size);
  const reading = present.find(
    ({ language, own }) =>
      present.length === 1 ||
      readSources(own.slice(0, SAMPLED_FILES), []).some(({ text }) => language.input.test(text)),
  );
  const chosen = reading ?? present[0];
  if (chosen) return chosen.language;
  throw noSource(files);
}

/** g++ takes a .c or .C file as C++, so its author may never have noticed the name. */
function isCpp({ sources }: Submission): boolean {
  return sources.some(({ text }) => /^[ \t]*#[ \t]*include[ \t]*<(iostream|cstdio|bits\/stdc\+\+\.h)>/m.test(text));
}
