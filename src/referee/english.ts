/** What a sentence says of a guess, a contest, an answer or a refused move, where its words leave no doubt. */
export type Sense = "go up" | "go down" | "win" | "lose" | "tie" | "right" | "wrong" | "used" | "no such";

const AXES: readonly (readonly Sense[])[] = [
  ["go up", "go down"],
  ["win", "lose", "tie"],
  ["right", "wrong"],
  ["used", "no such"],
];

const NEGATION = /\b(?:not|no|never|nobody|nothing|neither|cannot|almost|nearly|if|next time|until)\b|n['’]t\b/;
const MORE = "(?:higher|bigger|larger|greater|above|over|more)";
const LESS = "(?:lower|smaller|less|below|under|fewer)";
const YOUR_GUESS = String.raw`\b(?:your (?:guess|number|answer)|guess|you guessed|that)(?: \d+)?(?: is| was|['’]s)(?: a (?:bit|little))?(?: way)?`;
const ADVICE = String.raw`(?:^\W*(?:(?:nope|no|wrong)\W+)?|\b(?:go|try|guess|aim|think)(?: a(?: bit| little)?)? |\b(?:my|the|secret|hidden)(?: \w+)? number is )`;
const DIRECTIONS: readonly [Sense, RegExp][] = [
  ["go up", new RegExp(String.raw`\btoo? (?:low|small|little)\b|${YOUR_GUESS} (?:low\b|${LESS})`)],
  ["go down", new RegExp(String.raw`\btoo? (?:high|big|large)\b|${YOUR_GUESS} (?:high\b|${MORE})`)],
  ["go up", new RegExp(`${ADVICE}(?:higher|bigger|larger|greater)\\b`)],
  ["go down", new RegExp(`${ADVICE}(?:lower|smaller)\\b`)],
];
const RESULT = /\b(?:(wins?|won)|(loses?|lost|loose))\b/g;
const PLAYER = /\b(?:you|player|human|user)\b(?! ?\d)(?:\W+(?:have|has|ve|just|re|are))*\W*$/;
const OPPONENT = /\b(?:computer|cpu|dealer|house|bot|opponent|i)\b(?:\W+(?:have|has|just))*\W*$/;
const REFUSAL =
  /\b(?:invalid|illegal|sorry|rejected|refused|error|not|must|cannot|cant|dont|insufficient|only|unknown|please|between|too (?:much|many|large|big))\b|n['’]t\b/;
const USED = /\b(?:already|taken|occupied)\b/;
const NO_SUCH = /\b(?:no such|off the \w+|out of (?:range|bounds)|outside|not on the \w+)\b/;
const NAME_QUESTION = /\byour (?:\w+ )?name\b|\bwho(?: is|['’]s) playing\b|^\W*(?:enter |player )?name\W*$/i;
const COMMON_WORDS = new Set(
  (
    "a about again all and any as at be by can choice choose do enter for from game go have here how i if in is it many me " +
    "much my no not now number of on one or out play player please program so that the then there this to try type up " +
    "value want was welcome what which will with would y n yes you your"
  ).split(" "),
);

export function senseOf(sentence: string): Sense | undefined {
  const text = sentence.toLowerCase();
  if (/\b(?:incorrect|wrong|not (?:correct|right))\b/.test(text) && !DIRECTIONS.some(([, cue]) => cue.test(text)))
    return "wrong";
  if (USED.test(text) !== NO_SUCH.test(text)) return USED.test(text) ? "used" : "no such";
  if (NEGATION.test(text.replace(/^\W*no\b/, "")) || text.endsWith("?")) return undefined;
  const senses = new Set<Sense | undefined>(
    DIRECTIONS.filter(([, cue]) => cue.test(text))
      .slice(0, 1)
      .map(([sense]) => sense),
  );
  for (const { 1: won, index } of text.matchAll(RESULT)) {
    const before = text.slice(0, index);
    const isMine = PLAYER.test(before);
    senses.add(isMine || OPPONENT.test(before) ? (isMine === (won !== undefined) ? "win" : "lose") : undefined);
  }
  if (/\b(?:a tie|tied|a draw|tie game)\b|^\W*(?:tie|draw|push)\W*$/.test(text)) senses.add("tie");
  if (/^\W*(?:(?:that|this)(?: is|['’]?s) |you are )?(?:correct|right)\W*$/.test(text)) senses.add("right");
  return senses.size === 1 ? [...senses][0] : undefined;
}

export function areOpposed(one: Sense | undefined, other: Sense | undefined): boolean {
  return one !== other && AXES.some((axis) => axis.includes(one as Sense) && axis.includes(other as Sense));
}

export function isRefusal(sentence: string): boolean {
  return [REFUSAL, USED, NO_SUCH].some((cue) => cue.test(sentence.toLowerCase()));
}

export function asksForName(question: string): boolean {
  return NAME_QUESTION.test(question);
}

/** False for a word that any console program might print. */
export function isTelling(word: string): boolean {
  return word.length > 1 && !COMMON_WORDS.has(word);
}
