const LEFT_BY_SYSTEMS = /^(?:\.(?!\.$).+|__MACOSX|Thumbs\.db|desktop\.ini)$/;
const LEFT_BY_TOOLS = /^(?:node_modules|site-packages|CMakeFiles|playgrade-results)$/;

const SOURCE = String.raw`\.(?:java|pyw?|c|cpp|cc|cxx|c\+\+|h|hpp|hh|hxx)`;
const ARCHIVE = String.raw`\.(?:zip|rar|7z|tgz|tbz2?|txz|tar|(?:tar\.)?(?:gz|bz2|xz))`;
const ending = (pattern: string): RegExp => new RegExp(`(?:${pattern})$`, "i");
const SOURCE_NAME = ending(SOURCE);
const ARCHIVE_NAME = ending(ARCHIVE);
const PROGRAM_NAME = ending(String.raw`${SOURCE}(?:\.txt|\.rtf)?|\.ipynb|\.jar`);

/** Whether a path is, or lies in, something that a system, an editor or a tool left behind. */
export function isClutter(path: string): boolean {
  return (
    /(^|\/)venv\/[^/]+\//.test(path) ||
    path.split("/").some((name) => LEFT_BY_SYSTEMS.test(name) || LEFT_BY_TOOLS.test(name))
  );
}

/** Whether a path is, or lies in, a folder of Python's own. It is clutter too, unless a student's only program is there. */
export function isPythonByproduct(path: string): boolean {
  return /(^|\/)(__pycache__|venv)(\/|$)/.test(path);
}

export function isSourceName(name: string): boolean {
  return SOURCE_NAME.test(name);
}

/** Archives that become folders. A jar stays a file, as it may be a library. */
export function isArchiveName(name: string): boolean {
  return ARCHIVE_NAME.test(name);
}

/** Source, or a file whose name says that it holds source. */
export function isProgramName(name: string): boolean {
  return PROGRAM_NAME.test(name);
}

/** Whether a file could be all of one student's work. */
export function isWorkName(name: string): boolean {
  return isProgramName(name) || isArchiveName(name);
}

/** "s01" for s01.tar.gz, s01.java.txt or s01.c. */
export function stemOf(name: string): string {
  return name.replace(isArchiveName(name) ? ARCHIVE_NAME : PROGRAM_NAME, "") || name;
}
