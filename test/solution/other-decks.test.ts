import { expect } from "vitest";
import { testWith } from "../support/tools.js";
import { assignmentOf, edited, failures, grade, troubleOf } from "./support.js";

const test = testWith("python3");

const DRAW_AGAIN = `    mine = random.randrange(52)
    theirs = random.randrange(52)
    while theirs == mine:
        theirs = random.randrange(52)
`;
const HIGH_CARD = `import random
def name(card):
    return "2 3 4 5 6 7 8 9 10 Jack Queen King Ace".split()[card % 13] + " of " + ["Clubs", "Hearts", "Spades", "Diamonds"][card // 13]
while input("Deal? ") == "y":
${DRAW_AGAIN}    print("Your card:", name(mine))
    print("Dealer's card:", name(theirs))
    print("It is a tie." if mine % 13 == theirs % 13 else "You win." if mine % 13 > theirs % 13 else "The dealer wins.")
`;
const highCard = () => assignmentOf(HIGH_CARD, "inputs: { deal: [y, y, y, n] }");
const IN_ONE_LINE = [
  `print("Your card:", name(mine))\n    print("Dealer's card:", name(theirs))`,
  `print("dealer:", name(theirs), "| you:", name(mine))`,
] as const;

test("a solution that draws again on a repeat is matched by a pile that two calls take from", async () => {
  const fromPile = `    pile = list(range(51, -1, -1))
    mine = pile.pop(random.randrange(len(pile)))
    theirs = pile.pop(random.randrange(len(pile)))
`;
  expect(await troubleOf(await highCard(), edited(HIGH_CARD, [DRAW_AGAIN, fromPile]))).toEqual({});
});

test("the dealer may draw first and share a line with the player, but not win with the lower card", async () => {
  const assignment = await highCard();
  const program = edited(HIGH_CARD, [DRAW_AGAIN, "    theirs, mine = random.sample(range(52), 2)\n"], IN_ONE_LINE);
  expect(await troubleOf(assignment, program)).toEqual({});
  const reversed = edited(program, ["13 > theirs", "13 < theirs"]);
  expect(await troubleOf(assignment, reversed)).toMatchObject({ "you-win": "fail" });
});

const QUIZ = `import random
metals = [("gold", "Au"), ("iron", "Fe"), ("tin", "Sn"), ("silver", "Ag"), ("lead", "Pb"), ("copper", "Cu")]
asked = []
for _ in range(4):
    while (pair := random.choice(metals)) in asked:
        pass
    asked.append(pair)
    print("Correct!" if input(f"What is the symbol for {pair[0]}? ") == pair[1] else "Wrong.")
`;

test("questions that are drawn until they are new may be sampled, but may not come twice", async () => {
  const assignment = await assignmentOf(QUIZ, "inputs: { symbol: [Au, Fe, Sn, Ag, Pb, Cu] }");
  const again = "    while (pair := random.choice(metals)) in asked:\n        pass\n";
  const sampled = edited(QUIZ, [again, ""], ["_ in range(4)", "pair in random.sample(metals, 4)"]);
  expect(await troubleOf(assignment, sampled)).toEqual({});
  const repeating = edited(QUIZ, [again, "    pair = random.choice(metals)\n"]);
  expect(failures(await grade(assignment, repeating))).toEqual({ chance: expect.stringContaining("same item twice") });
});

test("a card that was on show earlier is no matter of luck, in two letters or in words", async () => {
  const solution = `import random
deck = [rank + suit for suit in "CDHS" for rank in "2 3 4 5 6 7 8 9 10 J Q K A".split()]
random.shuffle(deck)
top, held = deck.pop(), deck.pop()
for _ in range(3):
    print("Top card:", top)
    print("Your card:", held)
    if input("Swap? ") == "y":
        top, held = held, deck.pop()
`;
  const assignment = await assignmentOf(solution, "inputs: { swap: [y, n] }");
  const suits = "dict(C='clubs', D='diamonds', H='hearts', S='spades')";
  expect(await troubleOf(assignment, edited(solution, [", top)", `, top[:-1], "of", ${suits}[top[-1]])`]))).toEqual({});
  const stuck = failures(await grade(assignment, edited(solution, ["top, held = held, deck", "held = deck"])));
  expect(stuck).toEqual({ "top-card": expect.stringMatching(/shows \w{2,3} in "Top card/) });
});

const SPINNER = `import random
spins = [random.choice(["red"] * 4 + ["blue"] * 3 + ["green"]) for _ in range(int(input("Spins: ")))]
print(*spins, sep="\\n")
for colour in ["red", "blue", "green"]:
    print(f"{colour}: {spins.count(colour)}")
`;

test("a spinner's sections may lie in any order, and other dice for it are never failed", async () => {
  const assignment = await assignmentOf(SPINNER, 'inputs: { spins: ["{1..12}"] }');
  const sections = 'random.choice(["red"] * 4 + ["blue"] * 3 + ["green"])';
  const mixed = 'random.choice("red blue red blue red green red blue".split())';
  expect(await troubleOf(assignment, edited(SPINNER, [sections, mixed]))).toEqual({});
  const inTwoSteps = '"red" if random.randrange(2) else "blue" if random.randrange(4) else "green"';
  expect(Object.values(await troubleOf(assignment, edited(SPINNER, [sections, inTwoSteps])))).not.toContain("fail");
  const unfair = edited(SPINNER, [sections, mixed], ["green red blue", "green red red"]);
  expect(Object.keys(await troubleOf(assignment, unfair))).toContain("chance");
});

test("one helper for dice of 5, 4 and 3 faces is no deck", async () => {
  const solution = `import random
for _ in range(3):
    input("Sow? ")
    print("Yield:", random.randint(1, 5))
    if random.randint(1, 4) == 1:
        print("Rats came.")
    print("Newcomers:", random.randint(1, 3))
`;
  const helper = "import random\ndef between(low, high):\n    return random.randrange(high - low + 1) + low\n";
  const program = edited(solution, ["random.randint", "between"], ["import random\n", helper], ["== 1", "== 2"]);
  expect(await troubleOf(await assignmentOf(solution, "inputs: { sow: [y] }"), program)).toEqual({});
});

test("a free square may be found by drawing rows and columns until one fits", async () => {
  const choice =
    "    row, column = random.choice([(r, c) for r in (1, 2, 3) for c in (1, 2, 3) if (r, c) not in used])\n";
  const solution = `import random
used = []
for _ in range(3):
    used.append((int(input("Row: ")), int(input("Column: "))))
${choice}    used.append((row, column))
    print(f"I take row {row}, column {column}.")
`;
  const untilFree = `    row, column = used[0]
    while (row, column) in used:
        row = random.randint(1, 3)
        column = random.randint(1, 3)
`;
  const assignment = await assignmentOf(solution, 'inputs: { row: ["{1..3}"], column: ["{1..3}"] }');
  expect(await troubleOf(assignment, edited(solution, [choice, untilFree]))).toEqual({});
});

test("a secret that is kept for every round is told so, beside a random word of praise", async () => {
  const solution = `import random
again = "y"
while again == "y":
    secret = random.randint(1, 10)
    while (guess := int(input("Guess: "))) != secret:
        print("Too high." if guess > secret else "Too low.")
    print("Correct!")
    again = input("Again? ")
`;
  const program = edited(
    solution,
    ["    secret = random.randint(1, 10)\n", ""],
    ['again = "y"\n', 'again = "y"\nsecret = random.randint(1, 10)\n'],
    ['"Correct!"', '"Correct!", random.choice(["Nice.", "Neat.", "Grand."])'],
  );
  const assignment = await assignmentOf(solution, 'inputs: { guess: ["{1..10}"], again: [y, n] }');
  expect(failures(await grade(assignment, program)).chance).toContain("only once");
});

test("a deck may be shuffled several times over, or before each card", async () => {
  const assignment = await highCard();
  const shuffled = (shuffles: string) =>
    edited(HIGH_CARD, [DRAW_AGAIN, `    pile = list(range(52))\n${shuffles}    theirs = pile.pop()\n`]);
  const thrice = "    for _ in range(3):\n        random.shuffle(pile)\n    mine = pile.pop()\n";
  expect(await troubleOf(assignment, shuffled(thrice))).toEqual({});
  const eachTime = "    random.shuffle(pile)\n    mine = pile.pop()\n    random.shuffle(pile)\n";
  expect(await troubleOf(assignment, shuffled(eachTime))).toEqual({});
});

test("a ball that is missing from a sorted draw is charged once", async () => {
  const solution = `import random
while input("Draw? ") == "y":
    print("Drawn:", *sorted(random.sample(range(1, 13), 3)))
`;
  const assignment = await assignmentOf(solution, "inputs: { draw: [y, y, n] }");
  expect(failures(await grade(assignment, edited(solution, ["1, 13", "1, 12"])))).toEqual({
    chance: "Your random number runs from 1 to 11, not 1 to 12.",
  });
});

test("a hidden code may be dealt in another way, and shown digit by digit", async () => {
  const solution = `import random
code = "".join(random.sample("123456", 4))
for _ in range(6):
    guess = input("Guess: ")
    bulls = sum(a == b for a, b in zip(guess, code))
    print("Bulls:", bulls, "Cows:", len(set(guess) & set(code)) - bulls)
print("The code was", code)
`;
  const assignment = await assignmentOf(
    solution,
    'inputs: { guess: ["{1..2}{3..4}56", "{5..6}1{3..4}2", "3{5..6}{1..2}4"] }',
  );
  const program = edited(
    solution,
    ['code = "".join(random.sample("123456", 4))', 'pool = list("123456")\nrandom.shuffle(pool)\ncode = pool[:4]'],
    ['was", code', 'was", *code'],
  );
  expect(await troubleOf(assignment, program)).toEqual({});
});

const DEAL = "    mine = [card(), card()]\n    theirs = [card(), card()]\n";
const TWENTY_ONE = `import random
def card():
    return random.randint(1, 11)
while True:
${DEAL}    print("You hold", *mine, "and the dealer shows", theirs[0])
    while sum(mine) < 18 and input("Another? ") == "y":
        mine.append(card())
        print("You draw", mine[-1])
    while sum(theirs) < 15:
        theirs.append(card())
    print("The dealer holds", *theirs)
    print("You have", sum(mine), "against", sum(theirs))
    if input("Again? ") != "y":
        break
`;

test("dice may be dealt in turn, though the dealer sometimes draws on in the same turn", async () => {
  const assignment = await assignmentOf(TWENTY_ONE, "inputs: { another: [y, n], again: [y, n] }");
  const inTurn =
    "    mine, theirs = [], []\n    for _ in range(2):\n        mine.append(card())\n        theirs.append(card())\n";
  expect(await troubleOf(assignment, edited(TWENTY_ONE, [DEAL, inTurn]))).toEqual({});
});
