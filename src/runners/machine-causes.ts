/** Crashes that the program need not have had on its author's machine. `$1` is the pattern's first group. */
const CAUSES: readonly [crash: RegExp, cause: string][] = [
  [
    /HeadlessException|AWTError|UnsatisfiedLinkError.*awt|no display name|No module named '(?:_?tkinter|turtle|pygame)'|_tkinter\.TclError|ImportError: libtk/,
    "The program opens a graphical window, and only programs that talk through the console can be played.",
  ],
  [
    /ModuleNotFoundError: No module named '([\w.]{1,80})'/,
    "The program uses the Python module $1, which was not handed in and is not installed on this machine.",
  ],
  [
    /NoClassDefFoundError: ([\w/$]{1,200})$/m,
    "The program uses the class $1, which is in no library that was handed in or listed under starterFiles.",
  ],
  [
    /NameError: name '(raw_input|xrange|unicode)'/,
    "The program uses $1, so it is written for Python 2. Only Python 3 is run.",
  ],
  [/attempted relative import/, "The program is part of a Python package, whose folders could not be made out."],
  [/NameError: name '(display|get_ipython)'/, "The program uses $1, which exists only in a notebook."],
  [
    /module '(?:ctypes|os)' has no attribute '(windll|WinDLL|startfile)'/,
    "The program uses $1, which exists only on Windows.",
  ],
  [
    /(?:termios\.error|_curses\.error|Inappropriate ioctl for device)/,
    "The program needs a real terminal, to read single keys or to draw on the screen, and is played without one.",
  ],
  [/Cannot run program "([^"\n]{1,80})"/, "The program starts the command $1, which this machine does not have."],
  [
    /FileNotFoundError: .{0,60}: '([^'\n]{1,200})'|FileNotFoundException: (.{1,200}) \((?:No such file|The system cannot find)|NoSuchFileException: (.{1,200})|find bundle for base name ([\w.]{1,200})/,
    "The program opens the file $1, which was not handed in or is not where the program looks.",
  ],
  [
    /random\.py", line \d+, in (randrange|sample)\n(?:.*\n){1,4}TypeError: (?:'float' object|Population must)/,
    "The program gives random.$1 a kind of value that only older versions of Python accept.",
  ],
  [
    /(No line matching interface|LineUnavailableException|MidiUnavailableException)/,
    "The program plays sound, and is run with no sound device.",
  ],
];
const SEARCHED_CHARACTERS = 4000;

/** What about this machine explains a crash with one of these outputs, if anything does. */
export function machineCause(outputs: readonly string[]): string | undefined {
  for (const output of new Set(outputs.map((text) => text.slice(-SEARCHED_CHARACTERS)))) {
    for (const [crash, cause] of CAUSES) {
      const groups = crash.exec(output)?.slice(1);
      if (groups) return cause.replace("$1", () => groups.find(Boolean) ?? "");
    }
  }
  return undefined;
}
