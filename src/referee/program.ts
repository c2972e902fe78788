/** A student's program, built and ready to be played. Runners implement this; checks see nothing else of it. */
export interface Program {
  /** False where its dice cannot be seeded, so that a game will not repeat. */
  readonly repeatable: boolean;
  /** Starts a game, and runs it to its first question. One game runs at a time: this abandons the last. */
  start(dice: ProgramDice): Promise<Reply>;
  /** Types one line into the waiting game, and runs it to its next question. `luck` replaces what is left of the last. */
  type(line: string, luck?: Luck): Promise<Reply>;
  /** Java only. */
  readonly classes?: JavaClasses;
}

export interface ProgramDice {
  seed: number;
  /** Which game of that seed. */
  index: number;
  /** Fractions to hand out before the seeded stream, so that the program draws what the engine drew. */
  fractions?: readonly number[];
  /** For a program that was opened as `steerable`. With it, even when empty, each reply lists its `draws`. */
  luck?: Luck | undefined;
}

/** Values for a program's next draws. A draw that finds none left gets what the program's own generator gives. */
export type Luck = readonly LuckQueue[];

export interface LuckQueue {
  /** A draw takes from the queue that names its `site`, or else its `place`, or else "*". */
  sites: readonly string[];
  /** Each is used once, whatever seed the program chose. A draw of n faces gives floor(fraction × n). */
  fractions: readonly number[];
  /** Makes a raw integer, such as rand(), land on that same face of this many, by remainder and by scaling alike. */
  faces?: number | undefined;
}

/** One call for a random value. */
export interface Draw {
  /** Names the chain of the program's own calls that led to it. It is the same in every game. */
  site: string;
  /** Names the last of those calls alone. */
  place: string;
  /** How many equally likely values it asked for, or 0 where that cannot be seen. */
  faces: number;
  /** From 0 up to 1. Supplied again, it gives the same value. */
  fraction: number;
}

export interface Reply {
  /** Standard output and standard error since the last reply, in order, with "\n" line ends. */
  output: string;
  /** `unsure`: the runner could not tell whether the program was waiting. It is never charged to the student. */
  state: "waiting" | "exited" | "crashed" | "hung" | "flooded" | "unsure";
  /** For the last four, one plain clause: "it threw ArrayIndexOutOfBoundsException at Game.java:31". */
  problem?: string;
  /** For a crash: what it threw, such as "InputMismatchException", or `OUT_OF_MEMORY` in any language. */
  thrown?: string | undefined;
  /** The line drew no answer until it was typed again. */
  typedTwice?: boolean;
  /** The draws since the last reply, in order, where the game was started with `luck`. */
  draws?: readonly Draw[] | undefined;
}

export const OUT_OF_MEMORY = "OutOfMemoryError";

/** Reflection on the student's own classes, inside their JVM. Type names are Java's: `int`, `java.lang.String`. */
export interface JavaClasses {
  describe(): Promise<JavaClass[]>;
  /** Runs each script's steps in order, under one fresh class loader and seeded dice. Abandons a running game. */
  run(scripts: readonly (readonly JavaStep[])[], dice: ProgramDice): Promise<JavaResult[][]>;
}

export interface JavaClass {
  /** The binary name, with its package. */
  name: string;
  superclass: string;
  isAbstract: boolean;
  /** An enum's constants. */
  constants: string[];
  constructors: { parameters: string[] }[];
  /** Declared here, whatever their access, and sorted by name and parameters. */
  methods: JavaMethod[];
  fields: { name: string; type: string; isStatic: boolean }[];
}

export interface JavaMethod {
  name: string;
  parameters: string[];
  returns: string;
  isStatic: boolean;
}

/** Converted to the parameter's type: a number to any numeric type, text to a fresh String, a char or an enum constant. */
export type JavaValue = number | string | boolean | null;

/**
 * `new` makes the script's current object. `call` invokes a method of `owner` (inherited ones too, with virtual
 * dispatch) on that object, or statically; an instance method with no current object gets one from the no-argument
 * constructor, or else an unconstructed one. `get` reads a field. Access modifiers are ignored.
 */
export type JavaStep =
  | ({ new: string } & JavaArguments)
  | ({ call: string; owner: string; times?: number } & JavaArguments)
  | { get: string; owner: string };

interface JavaArguments {
  parameters: readonly string[];
  args: readonly JavaValue[];
  /** Passes text as string literals are, so that a program's == finds them equal to its own. */
  literals?: boolean;
}

export type JavaResult =
  /** One value a call, and none for `new`. Void is null; NaN and infinities stay numbers; objects give toString(). */
  | { values: JavaValue[] }
  /** The exception's class and then its superclasses, by full name. Later steps still run. */
  | { threw: string[] }
  /** The step hung, exited, flooded, asked for input or could not be set up. The script's later steps get this too. */
  | { stopped: string; uncallable?: boolean };
