import { expect } from "vitest";
import { testWith } from "../support/tools.js";
import { assignmentOf, edited, failures, grade, troubleOf } from "./support.js";

const test = testWith("python3");

const COIN = `import random
for _ in range(3):
    call = input("Your call: ")
    side = random.choice(["heads", "tails"])
    print(f"The coin shows {side}.")
    print("You win!" if side[0] == call else "You lose.")
`;
const coin = () => assignmentOf(COIN, "inputs: { call: [h, t] }");
const OWN_COIN = edited(
  COIN,
  ['["heads", "tails"]', '["tails", "heads"]'],
  ["The coin shows {side}.", "Flipping... {side}"],
  ['"You win!" if', '"Nice, you won the toss" if'],
  ["You lose.", "You lost the toss"],
);

test("a coin may have its sides the other way round, and be told in other words", async () => {
  const assignment = await coin();
  expect(await troubleOf(assignment, OWN_COIN)).toEqual({});
  expect(await troubleOf(assignment, edited(OWN_COIN, ["{side}", "{side[0].upper()}"]))).toEqual({});
});

test("turning the coin round does not hide a win for the wrong call", async () => {
  expect(Object.values(await troubleOf(await coin(), edited(OWN_COIN, ["== call", "!= call"])))).toContain("fail");
});

const TUTOR = `import random
while (sign := input("Which kind? ")) != "q":
    a = random.randint(1, 5)
    b = random.randint(1, 5)
    if sign == "-":
        a, b = max(a, b), min(a, b)
    for attempt in range(2):
        if int(input(f"What is {a} {sign} {b}? ")) == eval(f"{a}{sign}{b}"):
            print("Correct!")
            break
        print("Wrong.")
`;
const tutor = () => assignmentOf(TUTOR, 'inputs: { kind: ["+", "-", "+", "-", q], what is: ["{0..9}"] }\nmaxTurns: 14');

test("numbers that are added may always come larger first", async () => {
  expect(await troubleOf(await tutor(), edited(TUTOR, ['if sign == "-":', "if True:"]))).toEqual({});
});

test("a word of praise may be drawn at random", async () => {
  const program = edited(TUTOR, ['"Correct!"', 'random.choice(["Very good!", "Excellent!", "Nice work!"])']);
  expect(await troubleOf(await tutor(), program)).toEqual({});
});

test("one try too many, in few of the solution's words, is a fault and not other homework", async () => {
  const program = edited(
    TUTOR,
    ["range(2)", "range(3)"],
    ["Which kind? ", "Op: "],
    ["What is {a} {sign} {b}? ", "{a} {sign} {b} = "],
    ["Correct!", "Good job!"],
    ["Wrong.", "Nope"],
  );
  const trouble = await troubleOf(await tutor(), program);
  expect(Object.keys(trouble).filter((id) => trouble[id] === "fail")).toEqual(["flow"]);
});

const DUEL = `import random
for _ in range(2):
    input("Ready? ")
    a, b, c, d = (random.randint(1, 4) for _ in range(4))
    print(f"You rolled {a} and {b}")
    print(f"Computer rolled {c} and {d}")
    print("Tie." if a + b == c + d else "You win the round." if a + b > c + d else "Computer wins the round.")
`;
const duel = () => assignmentOf(DUEL, "inputs: { ready: [y] }");
const OWN_DUEL = edited(
  DUEL,
  ["You rolled {a} and {b}", "Your dice: {a} {b}"],
  ["Computer rolled {c} and {d}", "My dice: {c} {d}"],
  ["You win the round.", "You won this one"],
  ["Computer wins the round.", "You lost this one"],
);

for (const order of ["c, d, a, b", "a, c, b, d"]) {
  test(`two sides' dice may be rolled in the order ${order}`, async () => {
    expect(await troubleOf(await duel(), edited(OWN_DUEL, ["a, b, c, d =", `${order} =`]))).toEqual({});
  });
}

test("swapping two sides' dice does not hide a win for the lower total", async () => {
  const trouble = await troubleOf(await duel(), edited(OWN_DUEL, ["a + b > c + d", "a + b < c + d"]));
  expect(Object.values(trouble)).toContain("fail");
});

test("a sign may be drawn from a bare fraction, the other way round, beside plain dice", async () => {
  const quiz = `import random
for _ in range(3):
    a = random.randint(1, 9)
    b = random.randint(1, 9)
    sign = random.choice("+-")
    print("Correct!" if int(input(f"What is {a} {sign} {b}? ")) == eval(f"{a}{sign}{b}") else "Wrong.")
`;
  const assignment = await assignmentOf(quiz, 'inputs: { what is: ["{-8..18}"] }');
  const program = edited(quiz, ['random.choice("+-")', '"-" if random.random() < 0.5 else "+"']);
  expect(await troubleOf(assignment, program)).toEqual({});
});

test("a difference that is asked the other way round is not taken for the same question", async () => {
  const trouble = await troubleOf(await tutor(), edited(TUTOR, ['if sign == "-":', "if False:"]));
  expect(trouble).not.toHaveProperty("correct", "fail");
  expect(trouble).toHaveProperty("chance");
});

test("a die that lacks a face is named so, even where nearly every game has that face", async () => {
  const rolls = `import random
for _ in range(6):
    input("Ready? ")
    print("You rolled", random.randint(1, 6), "and", random.randint(1, 6))
`;
  const assignment = await assignmentOf(rolls, "inputs: { ready: [y] }");
  const { checks } = await grade(assignment, rolls.replaceAll("(1, 6)", "(1, 5)"));
  expect(checks.find(({ id }) => id === "chance").message).toBe("Your random number runs from 1 to 5, not 1 to 6.");
});

const DEAL = `import random
def card():
    return random.randint(1, 9)
for _ in range(2):
    a, b, c, d = card(), card(), card(), card()
    print(f"You hold {a} and {b}, against {c} and {d}.")
    mine = a + b
    if input("Draw? ") == "y":
        extra = card()
        mine += extra
        print("You draw", extra)
    print("You lead by", mine - c - d)
`;

test("cards may be dealt in turn, from a stock that is drawn beforehand", async () => {
  const assignment = await assignmentOf(DEAL, "inputs: { draw: [y, n] }");
  const program = edited(
    DEAL,
    ["a, b, c, d = card(), card(), card(), card()", "a, c, b, d, extra, spare = [card() for _ in range(6)]"],
    ["        extra = card()\n", ""],
    ["You hold {a} and {b}, against {c} and {d}.", "Cards {a} {b} versus {c} {d}"],
  );
  expect(await troubleOf(assignment, program)).toEqual({});
});

const DIVISION = `import random
for _ in range(3):
    a = random.randint(1, 4)
    b = random.randint(1, 4)
    if int(input(f"What is {a * b} / {b}? ")) != a:
        print("It is", a)
`;

test("all the left numbers may be drawn before the right ones, and an answer may be explained", async () => {
  const assignment = await assignmentOf(DIVISION, 'inputs: { what is: ["{1..4}"] }');
  const program = `import random
left = [random.randint(1, 4) for _ in range(3)]
right = [random.randint(1, 4) for _ in range(3)]
for a, b in zip(left, right):
    if int(input(f"Divide {a * b} by {b}: ")) != a:
        print(f"It is {a}, as {a} x {b} = {a * b}")
`;
  expect(await troubleOf(assignment, program)).toEqual({});
});

const SECRET = `import random
secret = "111"
while len(set(secret)) < 3:
    secret = str(random.randint(100, 999))
for _ in range(3):
    guess = input("Guess: ")
    print("Digits in place:", sum(one == other for one, other in zip(guess, secret)))
print("It was", secret)
`;

test("a secret number may be built digit by digit", async () => {
  const assignment = await assignmentOf(SECRET, 'inputs: { guess: ["{100..999}"] }');
  const digits = "str(random.randint(1, 9)) + str(random.randint(0, 9)) + str(random.randint(0, 9))";
  const program = edited(SECRET, ["str(random.randint(100, 999))", digits]);
  expect(await troubleOf(assignment, program)).toEqual({});
  expect(await troubleOf(assignment, edited(program, ["one == other", "one in secret"]))).toEqual({
    "digits-in-place": "fail",
  });
});

const ROLLS = `import random
for _ in range(int(input("Rolls: "))):
    one, other = random.randint(1, 6), random.randint(1, 6)
    print(f"You rolled {one} + {other} = {one + other}")
`;

test("dice that are rolled many times a game are told their range, in any words", async () => {
  const assignment = await assignmentOf(ROLLS, 'inputs: { rolls: ["{6..9}"] }');
  const program = edited(ROLLS, ["You rolled {one} + {other} =", "{one} and {other}, sum"]);
  const toldOf = async (ends: string) => failures(await grade(assignment, edited(program, ["1, 6", ends]))).chance;
  expect(await toldOf("1, 5")).toContain("runs from 1 to 5, not 1 to 6");
  expect(await toldOf("0, 5")).toContain("runs from 0 to 5, not 1 to 6");
});

const KEPT = `import random
secret = random.randint(1, 9)
for _ in range(4):
    guess = int(input("Guess: "))
    print("Too low." if guess < secret else "Too high." if guess > secret else "That is it!")
`;

test("a secret may be drawn late, but not anew on each turn", async () => {
  const assignment = await assignmentOf(KEPT, 'inputs: { guess: ["{1..9}"] }');
  const drawing = (code: string) =>
    edited(KEPT, ["secret = random.randint(1, 9)", "secret = 0"], ["    print(", `    secret = ${code}\n    print(`]);
  expect(await troubleOf(assignment, drawing("secret or random.randint(1, 9)"))).toEqual({});
  expect(await troubleOf(assignment, drawing("[secret, random.randint(1, 9)][secret == 0]"))).toEqual({});
  expect(failures(await grade(assignment, drawing("random.randint(1, 9)"))).chance).toContain("again on later turns");
});

const MINES = `import random
mines = set()
while len(mines) < 3:
    mines.add(random.randrange(8))
for _ in range(4):
    print("Boom!" if int(input("Square: ")) in mines else "Safe.")
`;

test("mines may be placed by a shuffle, or all drawn again until they differ", async () => {
  const assignment = await assignmentOf(MINES, 'inputs: { square: ["{0..7}"] }');
  const placing = (code: string) => edited(MINES, ["mines.add(random.randrange(8))", code]);
  const shuffle = "marks = [1] * 3 + [0] * 5; random.shuffle(marks); mines = {at for at in range(8) if marks[at]}";
  expect(await troubleOf(assignment, placing(shuffle))).toEqual({});
  expect(await troubleOf(assignment, placing("mines = {random.randrange(8) for _ in range(3)}"))).toEqual({});
});

const WORDS = `import random
words = ["dog", "cat", "sun", "moon", "milk", "book", "tree", "fish"]
for word in random.sample(words, 4):
    print("Right." if input(f"Spell {word}: ") == word else "Wrong.")
`;

test("questions with answers of their own may be dealt from a shuffle, or taken out one by one", async () => {
  const inputs = "dog cat sun moon milk book tree fish".split(" ").map((word) => `spell ${word}: [${word}, other]`);
  const assignment = await assignmentOf(WORDS, `inputs: { ${inputs.join(", ")} }`);
  const dealing = (code: string) => edited(WORDS, ["random.sample(words, 4)", code]);
  expect(await troubleOf(assignment, dealing("(random.shuffle(words) or words[:4])"))).toEqual({});
  expect(await troubleOf(assignment, dealing("(words.pop(random.randrange(len(words))) for _ in range(4))"))).toEqual(
    {},
  );
});

test("a try too many is no fault of the dice", async () => {
  const quiz = `import random
for _ in range(2):
    number = random.randint(1, 9)
    for _ in range(2):
        if int(input(f"Repeat {number}: ")) == number:
            break
        print("Wrong.")
`;
  const assignment = await assignmentOf(quiz, 'inputs: { repeat: ["{1..9}"] }');
  const failed = failures(await grade(assignment, edited(quiz, ["    for _ in range(2)", "    for _ in range(3)"])));
  expect(Object.keys(failed)).not.toHaveLength(0);
  expect(failed).not.toHaveProperty("chance");
});

const ORACLE = `import random
answers = ["It is certain.", "Very doubtful.", "Ask again later.", "Signs point to yes.", "Outlook is poor.", "Never."]
while input("Your question: ") != "quit":
    print(random.choice(answers))
`;

test("sayings may be listed in another order, and the first taken after each shuffle", async () => {
  const assignment = await assignmentOf(ORACLE, 'inputs: { question: ["Will I?", "Will I?", quit] }\nmaxTurns: 6');
  const program = edited(
    ORACLE,
    ["while", "answers.sort()\nwhile"],
    ["random.choice(answers)", "random.shuffle(answers) or answers[0]"],
  );
  expect(await troubleOf(assignment, program)).toEqual({});
});

test("dice that are all rolled at the start are not taken for a shuffle", async () => {
  const quiz = `import random
pairs = (sorted([random.randrange(10), random.randrange(10)]) for _ in range(5))
for a, b in pairs:
    print("Right." if int(input(f"What is {b} - {a}? ")) == b - a else "Wrong.")
`;
  const assignment = await assignmentOf(quiz, 'inputs: { what is: ["{0..9}"] }');
  const program = edited(quiz, ["pairs = (", "pairs = list("], ["random.randrange(10)", "random.randint(0, 9)"]);
  expect(await troubleOf(assignment, program)).toEqual({});
});

test("a list may be shuffled before the secret is picked from it", async () => {
  const game = `import random
words = ["crane", "grape", "slate", "plant", "stone", "brave"]
secret = random.choice(words)
print("You win." if input("Password: ") == secret else "Denied.")
`;
  const assignment = await assignmentOf(game, "inputs: { password: [crane, grape, slate, plant, stone, brave] }");
  expect(await troubleOf(assignment, edited(game, ["secret =", "random.shuffle(words)\nsecret ="]))).toEqual({});
});

test("two hands may be dealt in turn where the solution deals one after the other", async () => {
  const game = `import random
deck = list(range(1, 25))
random.shuffle(deck)
mine, theirs = deck[:5], deck[5:10]
print("Your hand:", *mine)
input("Ready? ")
print("Their total:", sum(theirs))
`;
  const assignment = await assignmentOf(game, "inputs: { ready: [y] }");
  expect(await troubleOf(assignment, edited(game, ["deck[:5], deck[5:10]", "deck[0:10:2], deck[1:10:2]"]))).toEqual({});
});

test("a password that is built from other dice is left to a person, under one check", async () => {
  const maker = `import random, string
size = int(input("Length: "))
print("Password:", "".join(random.choice(string.ascii_letters + string.digits) for _ in range(size)))
`;
  const assignment = await assignmentOf(maker, 'inputs: { length: ["{8..12}"] }');
  const program = edited(maker, [
    "random.choice(string.ascii_letters + string.digits)",
    "random.choice(random.choices([string.ascii_letters, string.digits], [52, 10])[0])",
  ]);
  const result = await grade(assignment, program);
  expect(failures(result)).toEqual({});
  expect(result.checks.map(({ id }) => id).filter((id) => id.startsWith("password"))).toEqual(["password"]);
});

test("a program with the solution's dice and some of its words is never called other homework", async () => {
  const solution = `import random
secret = random.randint(1, 12)
while (guess := int(input("Which locker holds the prize? "))) != secret:
    print("Try a higher locker." if guess < secret else "Try a lower locker.")
print("You found the prize!")
`;
  const program = `import random
print("Midnight museum mystery: wander dusty corridors, rattle ancient handles, follow whispered riddles")
print("until golden treasure gleams. One locker holds the prize.")
secret = random.randint(1, 12)
for _ in range(secret % 3 + 1):
    input("Door: ")
    print(["Owls hoot", "Bats flutter", "Mice scurry"][secret % 3])
`;
  const assignment = await assignmentOf(solution, 'inputs: { locker: ["{1..12}"] }');
  expect((await grade(assignment, program)).status).toBe("needs-review");
  expect(failures(await grade(assignment, program)).attempt).toBeUndefined();
  expect(failures(await grade(assignment, edited(program, ["1, 12", "1, 50"]))).attempt).toContain(
    "does not look like",
  );
});

const TWELVE = `import random
def die():
    return random.randint(1, 6)
total = 0
while total <= 12 and input("Roll? ") == "y":
    a, b = die(), die()
    total += a + b
    print("You rolled", a, "and", b, "for a total of", total)
if total > 12:
    print("You went over. You lose.")
else:
    other = die() + die()
    print("The computer has", other)
    print("You win!" if total > other else "The computer wins.")
`;
const twelve = () => assignmentOf(TWELVE, "inputs: { roll: [y, y, n] }");

test("the computer's dice may be rolled first, and kept for the end", async () => {
  const early = "def roll():\n    return [die() for _ in range(2)]\nhidden = sum(roll())\ntotal = 0\n";
  const program = edited(TWELVE, ["total = 0\n", early], ["die(), die()", "roll()"], ["die() + die()", "hidden"]);
  expect(await troubleOf(await twelve(), program)).toEqual({});
});

test("one way of saying who lost serves for another, but not for a win", async () => {
  const assignment = await twelve();
  const program = `${edited(TWELVE, ["The computer wins.", "You lose."])}print("Come back soon!")\n`;
  expect(await troubleOf(assignment, program)).toEqual({});
  expect(await troubleOf(assignment, edited(program, ["> other", "> other + 1"]))).toEqual({ "you-win": "fail" });
});

test("a die that is only shown in a total is not said to run over the total's numbers", async () => {
  const solution = 'import random\ninput("Ready? ")\nprint("Total:", random.randint(1, 6) + random.randint(1, 6))\n';
  const assignment = await assignmentOf(solution, "inputs: { ready: [y] }");
  const { chance } = failures(await grade(assignment, edited(solution, ["(1, 6)", "(1, 5)"])));
  expect(chance).toMatch(/among 5 values, and the solution among 6|can say "Total: 1[12]"/);
});

test("a quiz that never subtracts is charged for its chance alone", async () => {
  const solution = `import random
a, b, sign = random.randint(5, 9), random.randint(1, 4), "+" if random.randint(1, 2) == 1 else "-"
answer = eval(f"{a}{sign}{b}")
print("Correct!" if int(input(f"What is {a} {sign} {b}? ")) == answer else f"No, it is {answer}.")
`;
  const assignment = await assignmentOf(solution, 'inputs: { what is: ["{1..13}"] }');
  const program = edited(solution, ["== 1 else", ">= 1 else"], ["What is", "Work out"]);
  expect(await troubleOf(assignment, program)).toEqual({ chance: "fail" });
});

const ROUNDS = `import random
sixes = 0
for _ in range(int(input("Rounds: "))):
    roll = random.randint(1, 6)
    sixes += roll == 6
    print("You rolled", roll)
print("Sixes:", sixes)
`;

test("a loop that rolls once too seldom is a fault of the rules, and not of the dice", async () => {
  const assignment = await assignmentOf(ROUNDS, 'inputs: { rounds: ["{1..6}"] }');
  const program = edited(ROUNDS, ["range(", "range(1, "], ["You rolled", "Your die shows"]);
  expect(await troubleOf(assignment, program)).toEqual({ "you-rolled": "fail" });
});

test("a try too many in a long quiz is told as the wrong question", async () => {
  const solution = `import random
for _ in range(4):
    a, b = random.randint(1, 9), random.randint(1, 9)
    for _ in range(2):
        if int(input(f"{a} + {b} = ")) == a + b:
            print("Right.")
            break
        print("Wrong.")
`;
  const assignment = await assignmentOf(solution, 'inputs: { "+": ["{2..18}"] }');
  const failed = failures(await grade(assignment, edited(solution, ["range(2)", "range(3)"])));
  expect(failed).toEqual({ flow: expect.stringMatching(/your program asks "\d \+ \d =", but the solution/) });
});

const TOSSES = `import random
def toss():
    return random.choice(["Heads", "Tails"])
heads = tails = 0
while (times := int(input("How many tosses? "))) > 0:
    for _ in range(times):
        side = toss()
        print(side)
        heads += side == "Heads"
        tails += side == "Tails"
print("Heads so far:", heads, "and tails so far:", tails)
`;
const tosses = () => assignmentOf(TOSSES, 'inputs: { how many: ["1", "1", "0", "{2..9}"] }');

test("a coin that is tossed many times a turn may have its sides the other way round", async () => {
  const turned = ['["Heads", "Tails"]', '["Tails", "Heads"]'] as const;
  const assignment = await tosses();
  for (const told of ["side", '"It landed on", side.lower()'])
    expect(await troubleOf(assignment, edited(TOSSES, turned, ["print(side)", `print(${told})`]))).toEqual({});
});
