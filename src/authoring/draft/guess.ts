import { promptIn } from "../../solution/inputs.js";
import { choicesAt } from "./cues.js";
import { guessNumbers } from "./numbers.js";
import { atSome, type Guess, isTaken, leadsElsewhere, type Question, quoted } from "./question.js";
import { inTurn, shapeOf } from "./shapes.js";
import { answerLiterals, guessChoices, guessLetters, knownWords } from "./words.js";

const NONSENSE = ["zebra", "jungle", "violet", "kiwi", "fog", "goat", "umbrella"];
const NAMES = ["Ada", "Grace", "Linus", "Margaret"];
const WORDS = ["apple", "level", "banana", "sky", "noon", "orange"];
const TEXTS: readonly [asked: RegExp, lines: string[]][] = [
  [/full name/i, ["Ada Lovelace", "Grace Hopper", "Alan Turing"]],
  [/password/i, ["abc", "password", "Password", "Passw0rd", "PASSWORD12", "Str0ng!Passw0rd"]],
  [/binary/i, ["{0..1}", "1{0..1}{0..1}", "1{0..1}{0..1}{0..1}{0..1}{0..1}"]],
  [
    /sentence|phrase|message|text|\bline\b|string|words/i,
    ["the quick brown fox", "never odd or even", "a lazy dog", "level", "hello"],
  ],
  [/name|who\b|player/i, NAMES],
];

/** Finds what a question is meant to take, from its words, from the source, and by trying lines. */
export async function guessAt(question: Question): Promise<Guess> {
  if (/(?:press|hit) (?:the )?\W?(?:enter|return|any key)/i.test(question.prompt) && isPause(question)) {
    const outcome = await question.try("");
    if (!outcome.isBroken && !outcome.isSilent) return { lines: [""], doubts: [], offers: [] };
  }
  const initials = answerLiterals(question).flatMap(({ text, use }) =>
    use === "compared" || text.length === 1 ? [text] : [],
  );
  const taken = [...initials, ...question.moments.flatMap(choicesAt)].map((word) => word.charAt(0).toLowerCase());
  const junk = NONSENSE.find((word) => !taken.includes(word.charAt(0))) ?? "zebra";
  const guess = await guessKind(question, junk);
  const endsOnBlank = /blank|empty|nothing|(?:enter|return)\W? (?:to|when) (?:stop|finish|quit|end|exit|done)/i.test(
    question.prompt,
  );
  if (endsOnBlank && (await question.tryAll("")).some((outcome) => isTaken(outcome) && !outcome.isSilent))
    guess.lines.push("");
  return guess;
}

function isPause({ prompt, moments }: Question): boolean {
  return choicesAt(moments[0]).length === 0 && !/\bor\b|stop|finish|done/i.test(prompt);
}

async function guessKind(question: Question, junk: string): Promise<Guess> {
  const shape = await shapeOf(question, junk);
  if (shape !== undefined) return withWords(question, await guessNumbers(question, shape), junk);
  const letters = await guessLetters(question, junk);
  if (letters !== undefined) return letters;
  const known = await knownWords(question, junk, true);
  const commands = await commandsWithValues(question, junk);
  const bare = known.filter((word) => !commands.has(word));
  const withValues = [...commands.values()].flat();
  const nonsense = await question.tryAll(junk);
  const isShown = (word: string): boolean => /^(?:done|quit|stop|end|exit|q)$/i.test(word);
  // A list of names that "done" ends is free text, though it knows one word.
  const isSentinel = bare.every(isShown) && commands.size === 0 && nonsense.every(isTaken);
  if (isSentinel) {
    const text = await guessText(question);
    return { ...text, lines: [...text.lines, ...bare] };
  }
  if (bare.length === 0) return commands.size > 0 ? { lines: withValues, doubts: [], offers: [] } : guessText(question);
  const choices = await guessChoices(question, bare, junk);
  return { ...choices, lines: [...withValues, ...withValues, ...choices.lines] };
}

/** Adds the words that end a list of numbers, and nonsense where the solution guards against it. */
async function withWords(question: Question, guess: Guess, junk: string): Promise<Guess> {
  const known = (await passesWordsOn(question, junk)) ? [] : await knownWords(question, junk, false);
  const words = known.filter((word) => /^\p{L}+$/u.test(word));
  const lines = words.length === 0 ? guess.lines : [...guess.lines, ...guess.lines, ...words];
  const nonsense = await question.tryAll(junk);
  const isGuarded =
    question.facts.guardsNumbers && nonsense.every(({ complains, next }) => complains && next !== undefined);
  if (!isGuarded) return { ...guess, lines };
  const doubt = `The solution refuses ${quoted([junk])}, which is no number. Take it out if the handout does not ask for that.`;
  return {
    ...guess,
    lines: [...lines, ...(lines.length < 4 ? [...lines, ...lines] : []), junk],
    doubts: [...guess.doubts, doubt],
  };
}

/** C's scanf leaves a word unread, and the next question then takes it as its own answer. */
async function passesWordsOn(question: Question, junk: string): Promise<boolean> {
  const usual = await question.try("2");
  const word = await question.try(junk);
  const prompt = promptIn(usual.reply);
  const after = word.reply.split(prompt).slice(1).join(prompt);
  return usual.next !== undefined && usual.next !== question.id && prompt !== "" && after.trim() !== "";
}

/** Commands such as "add milk" and "deposit 20", by their first word. */
async function commandsWithValues(question: Question, junk: string): Promise<Map<string, string[]>> {
  const commands = new Map<string, string[]>();
  const words = answerLiterals(question).filter(({ text, use }) => use === "compared" && /^\p{L}{2,}$/u.test(text));
  for (const word of new Set(words.map(({ text }) => text))) {
    const bare = await question.tryAll(word);
    const takes = async (value: string): Promise<boolean> => {
      const own = await question.tryAll(`${word} ${value}`);
      const other = await question.tryAll(`${junk} ${value}`);
      const needsMore = atSome(bare, other, (one, odd) => !isTaken(one) || one.isSilent || !leadsElsewhere(one, odd));
      return needsMore && atSome(own, other, (one, odd) => isTaken(one) && leadsElsewhere(one, odd));
    };
    if (!(await takes("2"))) continue;
    const isText =
      (await takes("apple")) &&
      !atSome(await question.tryAll(`${word} apple`), await question.tryAll(`${word} 2`), leadsElsewhere);
    commands.set(
      word,
      (isText ? WORDS.slice(0, 3) : ["{1..20}"]).map((value) => `${word} ${value}`),
    );
  }
  return commands;
}

/** Free text. Lines with spaces are listed only where the prompt asks for such, and a whole line is read. */
async function guessText(question: Question): Promise<Guess> {
  const fitting = TEXTS.find(([asked]) => asked.test(question.prompt))?.[1] ?? WORDS;
  const single = await question.try("apple", 0, true);
  for (const pool of [fitting, WORDS, NAMES, ["{1..9}"]]) {
    const kept = await inTurn(pool, async (line) => {
      const outcome = await question.try(line.replace(/\{(\d)[^}]*\}/g, "$1"), 0, true);
      const spills = line.includes(" ") && (outcome.next !== single.next || !(await readsWholeLine(question)));
      return outcome.isBroken || spills ? [] : [{ line, isTaken: isTaken(outcome) }];
    });
    if (!kept.flat().some((line) => line.isTaken)) continue;
    const doubts =
      pool === NAMES ? [] : ["It takes free text, so these lines are made up. Add the cases that the handout names."];
    return { lines: kept.flat().map(({ line }) => line), doubts, offers: [] };
  }
  return {
    lines: ["apple"],
    doubts: ["The solution took nothing that was tried here. List what may be typed."],
    offers: [],
  };
}

/** A program that reads one word gives the second to its next question, or drops it. */
async function readsWholeLine(question: Question): Promise<boolean> {
  const one = await question.try("noon", 0, true);
  const two = await question.try("noon apple", 0, true);
  return one.story !== two.story && one.asked.length === two.asked.length;
}
