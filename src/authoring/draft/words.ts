import { countBy } from "../../statistics/tally.js";
import { type Literal, plain } from "../source/literals.js";
import { alternativesIn, choicesAt } from "./cues.js";
import { saysNews } from "./numbers.js";
import {
  atSome,
  type Guess,
  isTaken,
  leadsElsewhere,
  type Outcome,
  type Question,
  quoted,
  repeated,
} from "./question.js";
import { inTurn } from "./shapes.js";

const MAX_CANDIDATES = 80;
const MAX_LISTED = 40;
const OPPOSITES: Readonly<Record<string, string>> = { y: "n", n: "y", yes: "no", no: "yes" };

/** The literals that could be a whole answer. */
export function answerLiterals({ facts }: Question): Literal[] {
  const fit = facts.literals.filter(
    ({ text, use }) => use !== "printed" && /^[^\s{}](?:[^\n{}:?%]{0,22}[^\s{}:?])?$/.test(text),
  );
  return fit.toSorted((a, b) => Number(b.use === "compared") - Number(a.use === "compared"));
}

/** The words that the solution tells from nonsense at this question. */
export async function knownWords(question: Question, junk: string, far: boolean): Promise<string[]> {
  const offered = question.moments.flatMap(choicesAt);
  const literals = answerLiterals(question).map(({ text }) => text);
  const [initial = ""] = junk;
  const nonsense = await question.tryAll(junk, far);
  // Where all text is worked on, as by a cipher, only the messages tell a special word.
  const isData = atSome(await question.tryAll(`${junk}s`, far), nonsense, differsLater);
  const differs = far && !isData ? differsLater : leadsElsewhere;
  const known: string[] = [];
  for (const word of [...new Set([...offered, ...literals])].slice(0, MAX_CANDIDATES)) {
    const outcomes = await question.tryAll(word, far);
    const others = word.length === 1 ? await question.tryAll(initial, far) : nonsense;
    if (!atSome(outcomes, others, (one, other) => !one.isBroken && differs(one, other))) continue;
    // "Hearts" is no answer where only its h is read.
    const isRead = word.length === 1 || offered.includes(word);
    if (isRead || !atSome(await question.tryAll(word + junk), await question.tryAll(junk), leadsElsewhere)) {
      known.push(word);
    }
  }
  const readsLetters = known.some((word) => word.length === 1) && (await spills(question, junk));
  return known.filter((word) => word.length === 1 || !readsLetters);
}

/** What may be typed at a question with set answers, of which `known` were found. */
export async function guessChoices(question: Question, known: readonly string[], junk: string): Promise<Guess> {
  const { facts, moments } = question;
  const offered = [...moments.flatMap(choicesAt), ...namedBeside(question, known)];
  const literals = answerLiterals(question);
  const lists = new Set(literals.filter(({ text }) => known.includes(text)).map(({ list }) => list));
  const siblings = literals.filter(({ list }) => list !== undefined && lists.has(list)).map(({ text }) => text);
  const opposites = known.flatMap((word) => inCaseOf(word, OPPOSITES[word.toLowerCase()] ?? "") || []);
  const stranger = known.every((word) => word.length === 1)
    ? known.every((word) => /\d/.test(word))
      ? "9"
      : junk.charAt(0)
    : junk;
  const nonsense = await question.tryAll(stranger);
  const usual = (await inTurn(known, (word) => question.tryAll(word))).flat();
  const isAskedAgain = nonsense.every(({ next }) => next === question.id);
  const isRefused =
    !known.includes(stranger) &&
    saysNews(nonsense, usual) &&
    (isAskedAgain || nonsense.some(({ complains }) => complains));
  const isInsisted = isAskedAgain && usual.every(({ next }) => next !== question.id);

  // These act as nonsense does, which is right for the "n" of "(y/n)" and for a wrong answer, unless it is refused.
  const alike =
    nonsense.some(({ isBroken, complains }) => isBroken || complains) || isInsisted
      ? []
      : [...offered, ...opposites, ...siblings];
  const words = [...new Set([...known, ...alike])].slice(0, MAX_LISTED);
  const isYesOrNo = opposites.length > 0;
  const longer =
    isYesOrNo && !(await spills(question, junk)) ? ["yes", "no"].filter((word) => !words.includes(word)) : [];
  const takesLonger = facts.takesPrefixes && (await actsAlike(question, known, (word) => word + junk));
  const capitals = (await inOtherCase(question, known, words)).filter((word) => !words.includes(word));
  const initials = isRefused || isInsisted ? await initialsOf(question, words, junk) : [];
  // Many solutions take either case out of habit. Listing both would then fail programs that follow the handout.
  const isSpeltOut = known.some((word) => word !== word.toLowerCase() && known.includes(word.toLowerCase()));
  const meant = [...words, ...initials, ...(isSpeltOut ? capitals : []), ...(takesLonger ? longer : [])];
  const offers = [...(isSpeltOut ? [] : capitals), ...(takesLonger || isRefused || isInsisted ? [] : longer)];
  const doubts = isSpeltOut
    ? ["Both capitals and small letters are listed. Keep both only if the handout asks for both."]
    : [];
  const guess: Guess = { lines: meant, doubts, offers };
  if (isRefused || isInsisted) {
    guess.lines = [...words, ...meant, ...repeated(stranger, Math.ceil(words.length / 2))];
    guess.doubts.push(
      `${quoted([stranger])} stands for any other answer. Take it out if the handout is silent on those.`,
    );
    // A program that reads only the first letter would take this.
    if (initials[0] !== undefined) guess.lines.push(initials[0] + junk);
  } else if (words.length === known.length && offered.length === 0 && nonsense.every(isTaken)) {
    guess.lines.push(stranger);
    guess.doubts.push(`${quoted([stranger])} stands for a wrong or other answer.`);
  }
  return guess;
}

/** Where the prompt names a known answer among others, those others, written as it is: whole or as a first letter. */
function namedBeside({ prompt }: Question, known: readonly string[]): string[] {
  const words = alternativesIn(prompt);
  for (const forms of [words, words.map((word) => word.charAt(0))]) {
    const model = known.find((word) => forms.includes(word.toLowerCase()));
    if (model !== undefined) return forms.map((form) => inCaseOf(model, form));
  }
  return [];
}

/** The first letters that the solution takes for `words` on purpose, as it refuses other words that start with them. */
async function initialsOf(question: Question, words: readonly string[], junk: string): Promise<string[]> {
  const initialOf = (word: string): string => word.charAt(0);
  const long = words.filter((word) => !words.includes(initialOf(word)));
  if (long.length === 0 || !(await actsAlike(question, long, initialOf))) return [];
  const readsOneLetter = await actsAlike(question, long, (word) => initialOf(word) + junk);
  return readsOneLetter ? [] : [...new Set(long.map(initialOf))];
}

/** What may be typed where single letters are guessed, if they are. */
export async function guessLetters(question: Question, junk: string): Promise<Guess | undefined> {
  const { facts, prompt, moments, id } = question;
  if (moments.flatMap(choicesAt).length > 1) return undefined;
  const singles = new Set(facts.literals.map(({ text }) => text.toLowerCase()));
  const vowels = await inTurn(
    [..."aeiort"].filter((letter) => !singles.has(letter)),
    (letter) => question.tryAll(letter),
  );
  const rare = await question.tryAll(junk.charAt(0));
  const isHunt = vowels.some((outcomes) =>
    atSome(outcomes, rare, (a, b) => isTaken(a) && isTaken(b) && a.next === id && leadsElsewhere(a, b)),
  );
  if (!isHunt && !/\b(?:a|one|single|next|your) (?:letter|character)\b|^letter\b/i.test(prompt)) return undefined;
  const inWords = facts.literals.flatMap(({ text, use }) =>
    use !== "printed" && /^[a-z]+$/i.test(text) ? [...text] : [],
  );
  const common = [...countBy(inWords, (letter) => letter)].sort((a, b) => b[1] - a[1]).map(([letter]) => letter);
  const favourites = (common.length > 3 ? common : [..."eatonis"]).slice(0, 9);
  const isUpper = favourites.every((letter) => /[A-Z]/.test(letter));
  const capitals = await inOtherCase(question, favourites, favourites.slice(0, 2));
  const usual = [...vowels.flat(), ...rare];
  const refused = await inTurn(["7", junk], async (line) => {
    const outcomes = await question.tryAll(line);
    const isRefused = saysNews(outcomes, usual) && outcomes.every(({ next }) => next === id);
    return isRefused && (line.length === 1 || !(await spills(question, junk))) ? [line] : [];
  });
  const lines = [...repeated(isUpper ? "{A..Z}" : "{a..z}", 3), ...favourites, ...refused.flat()];
  return { lines, doubts: [], offers: capitals };
}

/** Whether the games differ in more than the echo of the two lines. */
function differsLater(one: Outcome, nonsense: Outcome): boolean {
  const told = ({ story }: Outcome): string => {
    const echo = (text: string, { typed }: Outcome): string =>
      text.replace(new RegExp(`(?<!\\w)${plain(typed).replace(/[^\w\s]/g, "\\$&")}(?!\\w)`, "g"), "\0");
    return [one, nonsense].reduce(echo, plain(story));
  };
  return (
    one.isBroken !== nonsense.isBroken || one.asked.join() !== nonsense.asked.join() || told(one) !== told(nonsense)
  );
}

/** True where the rest of a word is read as further answers. */
async function spills(question: Question, junk: string): Promise<boolean> {
  const lines = ({ reply }: Outcome): number => reply.split(/\n|[:?] /).length;
  const words = await question.tryAll(junk);
  const letters = await question.tryAll(junk.charAt(0));
  return atSome(words, letters, (word, letter) => lines(word) > lines(letter) + 1 || word.isBroken !== letter.isBroken);
}

async function actsAlike(
  question: Question,
  words: readonly string[],
  vary: (word: string) => string,
): Promise<boolean> {
  for (const word of words.slice(0, 3)) {
    if (atSome(await question.tryAll(vary(word), true), await question.tryAll(word, true), differsLater)) return false;
  }
  return true;
}

/** Some of `words` in the other case, where the solution takes `known` in either on purpose. */
async function inOtherCase(question: Question, known: readonly string[], words: readonly string[]): Promise<string[]> {
  const other = (word: string): string =>
    word === word.toLowerCase() ? word.charAt(0).toUpperCase() + word.slice(1) : word.toLowerCase();
  const lettered = known.filter((word) => other(word) !== word);
  if (lettered.length === 0 || !(await actsAlike(question, lettered, other))) return [];
  const isSpeltOut = lettered.some((word) => known.includes(other(word)));
  return question.facts.foldsCase || isSpeltOut ? words.slice(0, 4).map(other) : [];
}

function inCaseOf(model: string, word: string): string {
  if (model === model.toLowerCase()) return word;
  return model === model.toUpperCase() ? word.toUpperCase() : word.charAt(0).toUpperCase() + word.slice(1);
}
