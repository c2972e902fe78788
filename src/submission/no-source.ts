import { decodeText, MEGABYTE, readBytes } from "../files/text.js";
import { type SubmittedFile, Unbuildable } from "./list-files.js";

/** What a student may hand in, by mistake or in good faith, in place of a program that works. */
const SUBSTITUTES: readonly [name: RegExp, what: string][] = [
  [/\.(class|jar|exe|pyc|o|obj|out|dll)$/i, "is compiled, and has no source in it"],
  [/\.(js|mjs|ts|cs|kts?|rb|go|rs|swift|scala|php|pl|r|m|vb|lua|dart|pde|sb3)$/i, "is in a language that is not built"],
  [/\.(pdf|docx?|odt|rtf|pages|pptx?|xps)$/i, "is a document, from which no program could be read"],
  [/\.(png|jpe?g|gif|heic|webp|bmp|mp4|mov|mkv)$/i, "is a picture or a video, from which no program can be read"],
  [/\.(sln|slnx|vcxproj|cbp|dev|iml|pbxproj|bluej|ctxt)$/i, "is an editor's project file, which holds no source"],
  [/\.(lnk|url|webloc|gdoc|icloud)$/i, "is only a shortcut or a link to the work"],
  [/\.(eml|msg|mbox)$/i, "is a saved e-mail, whose attachments are not opened"],
  [/\.ipynb$/i, "is a notebook, from which no program could be read"],
];
const SAMPLED_FILES = 20;

/** Why a submission has nothing to build. If there may be a program behind what it holds, a person is to look. */
export function noSource(files: readonly SubmittedFile[]): Unbuildable {
  const isCompiled = files.some((file) => /\.(class|jar|exe|pyc)$/i.test(file.path));
  const problem = `No Java, Python, C or C++ source file was found${isCompiled ? ", only compiled ones" : ""}.`;
  const filled = files.filter(({ size }) => size > 0);
  const [cause] = [
    ...SUBSTITUTES.flatMap(([name, what]) =>
      filled.filter(({ path }) => name.test(path)).map(({ path }) => `${path} ${what}`),
    ),
    ...filled.slice(0, SAMPLED_FILES).flatMap(byContent),
  ];
  return new Unbuildable(problem, [], cause && `No source file was handed in: ${cause}.`);
}

function byContent({ path, location, size }: SubmittedFile): string[] {
  const text = size > MEGABYTE ? "\0" : decodeText(readBytes(location, MEGABYTE));
  if (text.includes("\0"))
    return [`${path} is not text, and may be a compiled program or an archive of an unknown kind`];
  const link = /https?:\/\/(?!www\.w3\.org)[^\s"'<>]{1,200}/.exec(text)?.[0];
  return link === undefined ? [] : [`${path} holds a link to ${link}, and links are not followed`];
}
