const CONTROLS = /[^\P{Cc}\n\t]|[\u202a-\u202e\u2066-\u2069\ufffe\uffff]|\p{Cs}/gu;

/** `text` with control characters spelt out (ESC as `\x1b`), so that it is inert in a terminal, a page or XML. */
export function printable(text: string): string {
  return text.replace(CONTROLS, (character) => {
    const code = character.charCodeAt(0);
    return code < 0x100 ? `\\x${code.toString(16).padStart(2, "0")}` : `\\u${code.toString(16)}`;
  });
}

/** `word` as one argument of a command: in a POSIX shell, or on Windows in PowerShell. */
export function shellWord(word: string): string {
  // PowerShell takes curly quotes for quotes too.
  if (process.platform === "win32")
    return /^[\w+=:./\\-]+$/.test(word) ? word : `'${word.replace(/['\u2018-\u201b]/g, "$&$&")}'`;
  return /^[\w@%+=:,./-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
}

/** JSON escapes C0 controls, but leaves those that some terminals also obey. */
export function jsonText(document: unknown): string {
  const spell = (character: string): string => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return `${JSON.stringify(document, null, 2).replace(/[\u007f-\u009f]/g, spell)}\n`;
}
