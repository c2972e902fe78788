import type { Program } from "../referee/program.js";
import { readSources, type SubmittedFile, Unbuildable } from "../submission/list-files.js";
import { C, CPP } from "./cpp/dialects.js";
import { HEADER, openCpp } from "./cpp/open-cpp.js";
import { openJava } from "./java/open-java.js";
import { JAVA_INPUT } from "./java/outline.js";
import { openPython, PYTHON_INPUT } from "./python/open-python.js";
import type { Submission } from "./submission.js";

interface Language {
  name: "java" | "python" | "c" | "c++";
  extension: RegExp;
  /** Matches source that reads input. */
  input: RegExp;
  /** Throws Unbuildable. */
  open(submission: Submission): Promise<Program>;
}

const LANGUAGES: readonly Language[] = [
  { name: "java", extension: /\.java$/i, input: JAVA_INPUT, open: openJava },
  {
    name: "c++",
    extension: /\.(cpp|cc|cxx|c\+\+|h|hpp|hh)$/i,
    input: CPP.input,
    open: (submission) => openCpp(submission, CPP),
  },
  { name: "c", extension: /\.[ch]$/i, input: C.input, open: (submission) => openCpp(submission, C) },
  { name: "python", extension: /\.py$/i, input: PYTHON_INPUT, open: openPython },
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
  const isCompiled = files.some((file) => /\.(class|jar|exe|pyc)$/i.test(file.path));
  throw new Unbuildable(`No Java, Python, C or C++ source file was found${isCompiled ? ", only compiled ones" : ""}.`);
}
