/** One line of a rubric. */
export interface Check {
  id: string;
  /** What passes it, in the words that students see. */
  title: string;
  points: number;
  /** Left out of the total for a program in another language. */
  javaOnly?: boolean;
  /** Takes an equal share of the false-failure budget. */
  statistical?: boolean;
  /** The checks whose faults can keep this one from being tested, besides `compiles` and `runs`. */
  dependsOn?: readonly string[];
}

/** What a game asks of a program. `compiles`, `runs` and `wording` are added for it. */
export interface Demands {
  checks: readonly Check[];
  /** Word stems that nearly any solution prints. A program that shows fewer than two may solve something else. */
  vocabulary: readonly string[];
  /** The methods, classes and files that an assignment can rename. */
  requiredNames?: readonly string[];
  /** Placeholders that state a rule, and so count as wording. Other numbers are left to the logic checks. */
  fixedPlaceholders?: readonly string[];
}
