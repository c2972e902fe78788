/** What differs between building C and building C++. */
export interface Dialect {
  name: "C" | "C++";
  /** In order of preference. */
  compilers: readonly string[];
  install: string;
  /** For the compiler's -x. */
  kinds: { source: string; preprocessed: string };
  /** The flags of the usual standard, and of the one to try last. */
  standards: readonly [readonly string[], readonly string[]];
  /** Matches source that reads input. */
  input: RegExp;
}

export const NOT_ON_WINDOWS = "On Windows, C and C++ programs need WSL 2 or a container.";

const install = (compiler: string): string =>
  `Install ${compiler} ("sudo apt install ${compiler}" on Debian or Ubuntu, "xcode-select --install" on macOS).`;

export const CPP: Dialect = {
  name: "C++",
  compilers: ["g++", "clang++", "c++"],
  install: install("g++"),
  kinds: { source: "c++", preprocessed: "c++-cpp-output" },
  standards: [["-std=gnu++2a"], ["-std=gnu++14"]],
  input: /\b(cin|scanf(_s)?|getchar|_?getche?|stdin)\b/,
};

/** What older compilers let pass, and the newest refuse. */
const LENIENT = [
  "-fcommon",
  ...["-Wno-implicit-function-declaration", "-Wno-implicit-int", "-Wno-int-conversion"],
  ...["-Wno-incompatible-pointer-types", "-Wno-return-type", "-Wno-return-mismatch"],
];

export const C: Dialect = {
  name: "C",
  compilers: ["gcc", "clang", "cc"],
  install: install("gcc"),
  kinds: { source: "c", preprocessed: "cpp-output" },
  standards: [
    ["-std=gnu11", ...LENIENT],
    // C23 has `bool` without a header, and a plain `inline` links only when optimised.
    ["-std=gnu2x", "-include", "stdbool.h", "-fgnu89-inline", ...LENIENT],
  ],
  input: /\b(scanf(_s)?|getchar|_?getche?|gets(_s)?|stdin|STDIN_FILENO)\b/,
};
