const CLUTTER = /^(?:\.(?!\.$).+|__MACOSX|__pycache__|node_modules|venv|Thumbs\.db|desktop\.ini|playgrade-results)$/;

/** Whether a path is, or lies in, something that a system, an editor or a tool left behind. */
export function isClutter(path: string): boolean {
  return path.split("/").some((name) => CLUTTER.test(name));
}

export function isSourceName(name: string): boolean {
  return /\.(?:java|py|c|cpp|cc|cxx|c\+\+|h|hpp|hh)$/i.test(name);
}

/** Archives that are not zips, which we do not unpack. */
export function isOtherArchiveName(name: string): boolean {
  return /\.(?:rar|7z|tar|tgz|gz|bz2|xz|jar)$/i.test(name);
}
