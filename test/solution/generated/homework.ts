import fc from "fast-check";

/** One generated assignment, and the programs that a class might hand in for it. */
export interface Homework {
  /** The `inputs` of its assignment file. */
  inputs: Record<string, string[]>;
  solution: string;
  /** The solution with other words in every message. */
  reworded: string;
  /** The solution with its independent draws in another order, where it has two. */
  reordered?: string;
  /** Each is a piece of either wording's code, and what a student wrote in its place. */
  bugs: [string, string][];
}

/** Two different phrasings for each message: the solution's, and a student's. */
export function twoWordings<Id extends string>(phrasings: Record<Id, string[]>) {
  const ids = Object.keys(phrasings) as Id[];
  const pairs = ids.map((id) => fc.uniqueArray(fc.constantFrom(...phrasings[id]), { minLength: 2, maxLength: 2 }));
  return fc
    .tuple(...pairs)
    .map((picked) =>
      [0, 1].map((side) => Object.fromEntries(ids.map((id, at) => [id, picked[at][side]])) as Record<Id, string>),
    );
}

/** The fixed words with which a prompt starts, as a key of `inputs`. */
export function keyOf(prompt: string): string {
  return prompt.split(/[{(?:]/)[0].trim();
}
