import { expect, test } from "vitest";
import { passagesIn } from "../../src/solution/made-text.js";

const SENTENCES = ["the quick brown fox", "Meet me at noon!", "hello", "We came. We saw", "one more line"];
const backwards = (text: string) => [...text].reverse().join("");
const pigLatin = (text: string) => text.replace(/(\w)(\w*)/g, "$2$1ay");
const withoutVowels = (text: string) => text.replace(/[aeiou]/gi, "");
const shifted = (text: string) => text.replace(/[a-y]/g, (letter) => String.fromCharCode(letter.charCodeAt(0) + 1));

function passagesOf(reply: (typed: string) => string, line: string): string[] {
  const games = SENTENCES.map((typed) => ({
    ended: true,
    turns: [
      { output: "Text: ", draws: [], asks: "text" },
      { typed, output: `${reply(typed)}\nLetters: ${typed.length}\nBye.\n`, draws: [] },
    ],
  }));
  return [...passagesIn(games).cutFrom(line).found.values()].map(({ key }) => key);
}

test.each([backwards, pigLatin, withoutVowels, shifted])("what %o makes is found under any label", (make) => {
  const labels = [
    (typed: string) => make(typed),
    (typed: string) => `Result:${make(typed)}`,
    (typed: string) => `That comes out as "${make(typed)}".`,
    (typed: string) => `${typed} gives ${make(typed)} in secret writing`,
  ];
  for (const label of labels)
    for (const typed of SENTENCES) expect(passagesOf(label, `=> [${make(typed)}] done`)).toEqual([make(typed)]);
});

test("a sentence that was typed is known in any case, and one that was made only in its own", () => {
  expect(passagesOf(backwards, "MEET ME AT NOON! is !NOON TA EM TEEM")).toEqual([
    "Meet me at noon!",
    "!NOON TA EM TEEM",
  ]);
});

test("replies that are not made of what was typed hold no passage", () => {
  const replies = ["You see a door.", "Nothing happens here.", "A troll blocks the way!", "It is dark.", "You win."];
  const reply = (typed: string) => replies[SENTENCES.indexOf(typed)];
  expect(passagesOf(reply, `${replies.join(" ")} hello`)).toEqual([]);
});
