import { Passages } from "../referee/read/passages.js";
import { bestBy, countBy, groupBy, range } from "../statistics/tally.js";
import { codesIn, randomStringsIn } from "./jumbled-strings.js";
import type { RecordedGame } from "./recording.js";

/** A line that the solution printed soon after some text was typed. */
interface Reply {
  typed: string;
  line: string;
}

/** One way to cut a reply into a label and the text that it gives. */
interface Filling {
  reply: Reply;
  frame: string;
  text: string;
}

const EXPONENT = /(?<=\d)e(?=[-+]?\d)/gi;
const SIGNS = /^((?:[\p{L} ]+[:=] )?)([^\p{L}\d]+)$/u;
const LEAST_TEXTS = 3;
const LEAST_UNPRINTED = 6;
const LEAST_ALIKE = 0.7;
/** A shift or a key may be asked for between the text and its result. */
const TURNS_WATCHED = 3;
const MOST_REPLIES = 1500;
const LONGEST_LINE = 300;
const WORDS_AROUND = { before: 8, after: 6 };
const MOST_GROWTH = 2.5;

/** The text that a solution makes of typed sentences, as a cipher does, or of luck, and the sentences that it repeats. */
export function passagesIn(games: readonly RecordedGame[]): Passages {
  const answers = games.flatMap(({ turns }) =>
    turns.flatMap(({ typed = "" }, at) =>
      /\p{L}.*\p{L}/u.test(typed.replace(EXPONENT, ""))
        ? [{ turns, at, typed: squeezed(typed), question: turns[at - 1]?.asks }]
        : [],
    ),
  );
  const ofSentences = [...groupBy(answers, ({ question }) => question).values()].filter((own) =>
    own.some(({ typed }) => /\p{L}\P{L}* \P{L}*\p{L}/u.test(typed)),
  );
  const echoed = ofSentences.flatMap((own) => {
    const texts = own.filter(({ turns, at, typed }) => isEchoed(turns, at, typed)).map(({ typed }) => typed);
    return new Set(texts).size >= LEAST_TEXTS ? texts : [];
  });
  const repliesTo = (own: typeof answers): Reply[] =>
    varying(
      own.flatMap(({ turns, at, typed, question }) => {
        const watched = turns.slice(at, at + TURNS_WATCHED);
        const last = watched.findIndex(({ asks }) => asks === question);
        const lines = watched.slice(0, last + 1 || undefined).flatMap(({ output }) => output.split("\n"));
        return lines.map((line) => ({ typed, line: squeezed(line) }));
      }),
    );
  const replies = ofSentences.map(repliesTo);
  const inSigns = games.some(({ turns }) => turns.some(({ draws }) => draws.length > 0))
    ? []
    : signsIn(games, replies.flat());
  const fillings = replies.flatMap((own) =>
    madeIn(own.filter(({ line }) => !inSigns.some((text) => line.endsWith(text)))),
  );
  const printed = [...new Set(games.flatMap(({ turns }) => turns.map(({ output }) => output)))]
    .join("\n")
    .toLowerCase();
  // A student's program may repeat them all the same.
  const unprinted = ofSentences.flatMap((own) => {
    const texts = [...new Set(own.map(({ typed }) => typed))].filter((text) => !printed.includes(text.toLowerCase()));
    return texts.length >= LEAST_UNPRINTED && !texts.some((text) => /^\p{L}+ -?\d+$/u.test(text)) ? texts : [];
  });
  return new Passages({
    made: [...fillings.map(({ text }) => text), ...codesIn(games), ...inSigns],
    drawn: randomStringsIn(games),
    typed: [...echoed, ...fillings.map(({ reply }) => reply.typed), ...unprinted],
  });
}

/** The ends of lines that give typed text in signs, as Morse code does, under each label that has several. */
function signsIn(games: readonly RecordedGame[], replies: readonly Reply[]): string[] {
  const partsOf = (line: string) => SIGNS.exec(line)?.slice(1) ?? [];
  const labelled = groupBy(
    replies.map(({ line }) => partsOf(line)).filter(([, text]) => new Set(text?.replaceAll(" ", "")).size > 1),
    ([label]) => label,
  );
  const labels = [...labelled].flatMap(([label, own]) => (new Set(own.map(String)).size >= LEAST_TEXTS ? [label] : []));
  const lines =
    labels.length === 0 ? [] : games.flatMap(({ turns }) => turns.flatMap(({ output }) => output.split("\n")));
  return [...new Set(lines)]
    .map((line) => partsOf(squeezed(line)))
    .flatMap(([label, text]) => (text && labels.includes(label) ? text : []));
}

/** True where the solution prints `typed` only once it has been typed, in turn `at`, as it does a task on a list. */
function isEchoed(turns: RecordedGame["turns"], at: number, typed: string): boolean {
  return turns.findIndex(({ output }) => output.includes(typed)) >= at;
}

/** Leaves out repeats, and the lines that come whatever is typed. */
function varying(replies: readonly Reply[]): Reply[] {
  const distinct = [...new Map(replies.map((reply) => [`${reply.typed}\n${reply.line}`, reply])).values()];
  return [...groupBy(distinct, ({ line }) => line.replace(/\d+/g, "0")).values()]
    .flatMap((alike) => (new Set(alike.map(({ typed }) => typed)).size < LEAST_TEXTS ? alike : []))
    .filter(({ line }) => line.length <= LONGEST_LINE)
    .slice(0, MOST_REPLIES);
}

/** For each reply that has one, the text within the longest label that gives something like what was typed. */
function madeIn(replies: readonly Reply[]): Filling[] {
  const framed = [...groupBy(replies.flatMap(fillingsOf), ({ frame }) => frame).values()].flatMap((own) => {
    const alike = own.filter(({ reply, text }) => resembles(reply.typed, text));
    const isVaried = new Set(alike.map(({ reply }) => reply.typed)).size >= LEAST_TEXTS;
    const isMade = alike.some(({ reply, text }) => text !== reply.typed && reply.typed.includes(" "));
    return isVaried && isMade && alike.length >= LEAST_ALIKE * own.length ? withoutQuotes(own) : [];
  });
  return [...groupBy(framed, ({ reply }) => reply).values()].flatMap(
    (own) => bestBy(own, ({ text }) => -text.length) ?? [],
  );
}

function fillingsOf(reply: Reply): Filling[] {
  // The label may hold what was typed, as in "cat backwards is tac".
  const words = reply.line
    .split(reply.typed)
    .flatMap((part, at) => [...(at > 0 ? [reply.typed] : []), ...wordsIn(part)]);
  const label = (some: string[]): string => some.map((word) => (word === reply.typed ? "\0" : word)).join("");
  return range(0, Math.min(WORDS_AROUND.before, words.length - 1)).flatMap((start) =>
    range(Math.max(start + 1, words.length - WORDS_AROUND.after), words.length).map((end) => ({
      reply,
      frame: `${label(words.slice(0, start))}\n${label(words.slice(end))}`.replace(/\d+/g, "0"),
      text: words.slice(start, end).join("").trim(),
    })),
  );
}

/** Each with what follows it, so that they join up again. */
function wordsIn(text: string): string[] {
  return text.split(/(?<= |[:=](?! ))/).filter((word) => word !== "");
}

/** Signs that stand around every text, such as quotes and a full stop, belong to the label. */
function withoutQuotes(own: readonly Filling[]): Filling[] {
  const shared = (signAt: (text: string, place: number) => string | undefined): number =>
    range(0, LONGEST_LINE).findIndex((place) => {
      const [sign, ...others] = new Set(own.map(({ text }) => signAt(text, place)));
      return sign === undefined || others.length > 0 || /[\p{L}\d]/u.test(sign);
    });
  const [start, end] = [shared((text, place) => text[place]), shared((text, place) => text.at(-1 - place))];
  return own.map((filling) => ({ ...filling, text: filling.text.slice(start, filling.text.length - end) }));
}

/** True where `text` has a letter for each that was typed, or only some of them, or all of them and some more. */
function resembles(typed: string, text: string): boolean {
  const [given = [], made = []] = [typed, text].map((one) => [...lettersOf(one)]);
  if (!/\p{L}/u.test(text) || made.length > MOST_GROWTH * given.length) return false;
  const [fewer, more] = given.length < made.length ? [given, made] : [made, given];
  const stock = countBy(more, String);
  return given.length === made.length || [...countBy(fewer, String)].every(([one, n]) => n <= (stock.get(one) ?? 0));
}

/** Its letters and digits, in lower case. */
export function lettersOf(text: string): string {
  return text.toLowerCase().replace(/[^\p{L}\d]/gu, "");
}

function squeezed(text: string): string {
  return text.replace(/\s+/g, " ").trim();
}
