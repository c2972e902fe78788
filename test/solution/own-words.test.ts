import { expect } from "vitest";
import { testWith } from "../support/tools.js";
import { assignmentOf, edited, failures, grade, troubleOf } from "./support.js";

const test = testWith("python3");

const SHOP = `more = "y"
while more == "y":
    price = int(input("Price: "))
    print(f"Profit: \${price - 4.5:.2f}")
    if price < 3:
        print("Fee: $3.00")
    more = input("One more sale? ")
`;
const shop = () => assignmentOf(SHOP, 'inputs: { price: ["{1..9}"], more: [y, n] }\nmaxTurns: 6');

test("a question of the solution's may be put as an offer to play again", async () => {
  const assignment = await shop();
  const program = edited(SHOP, ["One more sale? ", "Play again? (y/n) "]);
  expect(await troubleOf(assignment, program)).toEqual({});
  expect(await troubleOf(assignment, edited(program, ["while more", "if more"]))).toEqual({ flow: "fail" });
});

test("a loss may be told in words, but not shown as a profit", async () => {
  const assignment = await shop();
  const unsigned = edited(SHOP, ["{price - 4.5:", "{abs(price - 4.5):"]);
  expect(await troubleOf(assignment, unsigned)).toEqual({ profit: "fail" });
  const program = edited(unsigned, ["Profit:", "{'You lost' if price < 5 else 'Profit:'}"]);
  expect(await troubleOf(assignment, program)).toEqual({});
});

test("a fee that is not due may be shown as 0", async () => {
  const assignment = await shop();
  const program = edited(SHOP, [
    'if price < 3:\n        print("Fee: $3.00")',
    'print("Fee: $%d.00" % (3 * (price < 3)))',
  ]);
  expect(await troubleOf(assignment, program)).toEqual({});
  expect(await troubleOf(assignment, edited(program, ["< 3", "< 2"]))).toEqual({ fee: "fail" });
});

const PRIZES = `score = int(input("Your score: "))
if score > 8:
    print("Top of the class: you win $900")
elif score > 5:
    print("Well done: you win $400")
elif score > 2:
    print("For taking part, you win $150")
else:
    print("Better luck next year")
`;

test("one sentence may serve for several prizes and for none, each told by its amount", async () => {
  const assignment = await assignmentOf(PRIZES, 'inputs: { score: ["{1..10}"] }');
  const program =
    'n = int(input("Score? "))\nprint("You win", 900 if n > 8 else 400 if n > 5 else 150 if n > 2 else 0)\n';
  expect(await troubleOf(assignment, program)).toEqual({});
  expect(await troubleOf(assignment, edited(program, ["n > 5", "n > 6"]))).not.toEqual({});
  expect(Object.values(failures(await grade(assignment, edited(program, ["400", "40"]))))).toContainEqual(
    expect.stringContaining('says "You win 40", but the solution says "Well done: you win $400"'),
  );
});

const WALK = `name = input("Your name: ")
square = 0
for _ in range(3):
    square += int(input("Steps: "))
    if square % 5 == 0:
        square -= 3
    print(f"{name} is on square {square}.")
    print(f"Computer is on square {square * 2}.")
`;
const walk = () => assignmentOf(WALK, 'inputs: { name: [Ada, Ben, Cy], steps: ["{1..6}"] }');

test("a player who has given a name may still be called you", async () => {
  const assignment = await walk();
  const program = edited(WALK, ["{name} is on square", "You reach"], ["Computer is on square", "I reach"]);
  expect(await troubleOf(assignment, program)).toEqual({});
  expect(Object.values(await troubleOf(assignment, edited(program, ["* 2", "* 2 + 1"])))).toEqual(["fail"]);
});

test("a later line may put a value right", async () => {
  const assignment = await walk();
  const program = edited(
    WALK,
    ['    print(f"{name} is on square {square}.")\n', ""],
    ["    if square", '    print("You walk to", square)\n    if square'],
    ["square -= 3", 'square -= 3; print("Down you slide to", square)'],
  );
  expect(await troubleOf(assignment, program)).toEqual({});
  expect(Object.values(await troubleOf(assignment, edited(program, ["-= 3", "-= 2"])))).toContain("fail");
});

const CLUES = `for turn in range(1, 4):
    guess = input(f"Guess {turn}: ")
    while len(guess) != 2:
        guess = input(f"Two digits.\\nGuess {turn}: ")
    clues = ["Hit" if digit == "12"[at] else "Near" for at, digit in enumerate(guess) if digit in "12"]
    print(" ".join(sorted(clues)) or "Nothing")
`;
const clues = () => assignmentOf(CLUES, 'inputs: { guess: ["11", "12", "13", "21", "22", "33", "4"] }');

test("a prompt's count of tries may be left out or run down, and each clue may be a sentence", async () => {
  const program = edited(CLUES, ["Guess {turn}", "Tries left {4 - turn}"], ['" ".join', '"! ".join']);
  expect(await troubleOf(await clues(), program)).toEqual({});
});

test("clues that sometimes come in another order go to a person", async () => {
  expect(await troubleOf(await clues(), edited(CLUES, ["sorted(clues)", "clues"]))).toEqual({ "hit-near": "review" });
});

const QUIZ = `import random
questions = [("Is ice cold?", "y"), ("Is fire wet?", "n"), ("Do fish swim?", "y"), ("Do stones fly?", "n")]
random.shuffle(questions)
for number, (question, answer) in enumerate(questions, 1):
    print(f"Question {number}: {question}")
    print("Correct!" if input("Reply: ") == answer else "Wrong.")
`;

test("shuffled questions need no numbers, and a verdict may have one word of the other", async () => {
  const assignment = await assignmentOf(QUIZ, "inputs: { reply: [y, n] }");
  const program = edited(
    QUIZ,
    ["Question {number}: ", ""],
    ["Correct!", "Yes"],
    ["Wrong.", "The correct reply differs"],
  );
  expect(await troubleOf(assignment, program)).toEqual({});
});

const DUEL = `mark = "X" if int(input("Number: ")) % 2 else "O"
other = "O" if mark == "X" else "X"
print(f"Player {mark} wins!")
`;

test("the loser may be named beside the winner, but not as the winner", async () => {
  const assignment = await assignmentOf(`${DUEL}input("Mark: ")\n`, 'inputs: { number: ["{1..40}"], mark: [X, O] }');
  const program = `${edited(DUEL, ["Player {mark} wins!", "{mark} wins! Bad luck, {other}."])}input("Mark: ")\n`;
  expect(await troubleOf(assignment, program)).toEqual({});
  expect(Object.values(await troubleOf(assignment, edited(program, ["% 2", "% 2 == 0"])))).toContain("fail");
});

const ROUNDS = `while True:
    for _ in range(3):
        print("Even." if int(input("Number: ")) % 2 == 0 else "Odd.")
    if input("Again? ") != "y":
        break
`;

test("a round that ends too soon costs only the flow, though its offer mostly comes at the wrong time", async () => {
  const assignment = await assignmentOf(ROUNDS, 'inputs: { number: ["{1..50}"], again: [y, y, n] }');
  const program = edited(ROUNDS, ["range(3)", "range(2)"], ["Again?", "Another go?"]);
  expect(Object.keys(failures(await grade(assignment, program))).filter((id) => id !== "wording")).toEqual(["flow"]);
});

const CHART = `sales = [int(input("Sales: ")) for _ in range(4)]
print("Best day:", sales.index(max(sales)) + 1)
for day, amount in enumerate(sales, 1):
    print(f"Day {day}:", "*" * (amount // 10))
`;

test("the bars of a chart are counted, and its row numbers do not stand for the best row's", async () => {
  const assignment = await assignmentOf(CHART, 'inputs: { sales: ["{10..99}"] }');
  const program = edited(CHART, ['"Best day:",', '"Most on",'], ['Day {day}:", "*"', '{day} |", "#"']);
  expect(await troubleOf(assignment, program)).toEqual({});
  expect(await troubleOf(assignment, edited(program, ["amount // 10", "round(amount / 10)"]))).toEqual({ day: "fail" });
  expect(await troubleOf(assignment, edited(program, [" + 1)", ")"]))).toEqual({ "best-day": "fail" });
});

const MIRROR = 'text = input("Sentence: ")\nprint("Backwards:", text[::-1])\n';

test("text that is made of what was typed may have any label, and must be right to the letter", async () => {
  const sentences = 'inputs: { sentence: [Time flies, "So it goes. And goes", stressed, "A b, C d", top spot here] }';
  const assignment = await assignmentOf(MIRROR, sentences);
  const program = edited(MIRROR, ['"Backwards:", text[::-1]', 'f"{text} in a mirror:\\n<{text[::-1]}>"']);
  expect(await troubleOf(assignment, program)).toEqual({});
  expect(await troubleOf(assignment, edited(program, ["[::-1]", "[:0:-1]"]))).toEqual({ backwards: "fail" });
  expect(failures(await grade(assignment, edited(program, ["[::-1]", "[::-1].lower()"]))).backwards).toMatch(
    /prints "<(.+)>", but the text that the solution gives is "\1"/i,
  );
});

const HALVING = `n = int(input("Start: "))
row = [n]
while row[-1] > 1:
    row.append(row[-1] // 2 if row[-1] % 2 == 0 else 3 * row[-1] + 1)
print("Row:", *row)
print("Largest:", max(row))
`;

test("a list that holds the right number does not hide a wrong one after it", async () => {
  const assignment = await assignmentOf(HALVING, 'inputs: { start: ["{2..26}"] }');
  const program = edited(HALVING, ["Largest:", "It got as high as"]);
  expect(await troubleOf(assignment, program)).toEqual({});
  expect(await troubleOf(assignment, edited(program, ["max(row)", "max(row[1:])"]))).toEqual({ largest: "fail" });
  expect(await troubleOf(assignment, edited(program, ["max(row)", "0"]))).toEqual({ largest: "review" });
});

const TWO_PLAYERS = `squares = [0, 0]
for turn in range(6):
    squares[turn % 2] += int(input("Steps: "))
    print("You are on square", squares[turn % 2])
`;

test("one line may show both players where the solution shows the one who moved", async () => {
  const assignment = await assignmentOf(TWO_PLAYERS, 'inputs: { steps: ["{1..6}"] }');
  const program = edited(TWO_PLAYERS, [
    '"You are on square", squares[turn % 2]',
    '"Red:", squares[0], "Blue:", squares[1]',
  ]);
  expect(await troubleOf(assignment, program)).toEqual({});
  expect(await troubleOf(assignment, edited(program, ["+= int", "+= (turn == 4) + int"]))).toEqual({
    "are-square": "fail",
  });
});

const DRILL = `import random
for _ in range(3):
    a, b = random.randrange(10), random.randrange(10)
    a, b = max(a, b), min(a, b)
    if int(input(f"What is {a} - {b}? ")) == a - b:
        print("Right.")
    else:
        print(f"{a} - {b} should be {a - b}")
`;

test("a correction need not repeat the question, but the larger number must come first if the solution's does", async () => {
  const assignment = await assignmentOf(DRILL, 'inputs: { what is: ["{0..9}"] }');
  const program = edited(DRILL, ["{a} - {b} should be", "No, it is"]);
  expect(await troubleOf(assignment, program)).toEqual({});
  expect(await troubleOf(assignment, edited(program, ["max(a, b), min(a, b)", "a, b"]))).toEqual({ chance: "fail" });
});

const SIDES = `a, b = int(input("Width: ")), int(input("Height: "))
if a * b == 0:
    print("Flat!")
else:
    print("The shape is", "square" if a == b else "wide" if a > b else "tall")
    print("Ratio:", round(a / b, 2))
`;
const sides = () => assignmentOf(SIDES, 'inputs: { width: ["{0..5}"], height: ["{0..5}"] }');

test("a title may have the words of an event", async () => {
  expect(await troubleOf(await sides(), `print("*** FLAT ***")\n${SIDES}`)).toEqual({});
});

test("a second answer is a fault, though the right one is given too", async () => {
  const program = edited(
    SIDES,
    ["The shape is", "We have something"],
    ['    print("Ratio', '    if a == b: print("We have something wide")\n    print("Ratio'],
  );
  expect(Object.values(failures(await grade(await sides(), program)))).toContainEqual(
    expect.stringContaining('says "We have something wide", and the solution says nothing of the kind'),
  );
});

test("halves that are rounded another way may add up in a total, and other differences may not", async () => {
  const bill = `cents = int(input("Cents: "))
tip, tax = (cents * 15 + 50) // 100, (cents * 5 + 50) // 100
print(f"Tip: {tip / 100:.2f}\\nTax: {tax / 100:.2f}\\nTotal: {(cents + tip + tax) / 100:.2f}")
`;
  const assignment = await assignmentOf(bill, 'inputs: { cents: ["{100..999}"] }\ntolerance: 0.01');
  expect(await troubleOf(assignment, edited(bill, ["+ 50", "+ 49"]))).toEqual({});
  expect(await troubleOf(assignment, edited(bill, ["cents + tip", "2 + cents + tip"]))).toEqual({ "total-2": "fail" });
});

test("rows that count from 0 need not show their numbers", async () => {
  const tally = `n = int(input("Number: "))
for digit in range(4):
    print(f"Digit {digit}: {n // 4 ** digit % 4 + 5}")
`;
  const assignment = await assignmentOf(tally, 'inputs: { number: ["{0..255}"] }');
  const program = 'n = int(input("Number: "))\nprint("Digits:", [n // 4 ** d % 4 + 5 for d in range(4)])\n';
  expect(await troubleOf(assignment, program)).toEqual({});
});

test("a number may name what the solution names with a word", async () => {
  const dials = `a, b = map(int, input("Two numbers: ").split())
for dial, number in [("Left", a), ("Right", b)]:
    print(f"{dial} dial: go {'higher' if number < 5 else 'lower'}.")
`;
  const assignment = await assignmentOf(dials, 'inputs: { numbers: ["{1..9} {1..9}"] }');
  const program = edited(dials, ['("Left", a), ("Right", b)', "(1, a), (2, b)"], ["{dial} dial: go", "Dial {dial},"]);
  expect(await troubleOf(assignment, program)).toEqual({});
  expect(Object.values(await troubleOf(assignment, edited(program, ["< 5", "<= 5"])))).toContain("fail");
});

test("a wrong value in a table is told beside its own row, though another row has the right one", async () => {
  const table = `hours = [int(input("Hours: ")) for _ in range(3)]
for car, time in enumerate(hours, 1):
    print(f"Car {car}: {time} hours, {min(3 * time, 20)} dollars")
`;
  const assignment = await assignmentOf(table, 'inputs: { hours: ["{4..9}"] }');
  const program = edited(table, ["Car {car}:", "{car}"], [' dollars"', ' dollars" + " (the most)" * (time > 6)']);
  expect(await troubleOf(assignment, program)).toEqual({});
  const told = Object.values(
    failures(await grade(assignment, edited(program, ["min(3 * time, 20)", "min(3 * time, 20) + (time == 5)"]))),
  );
  expect(told).toContainEqual(expect.stringMatching(/shows 16 in "(\d) 5 hours.*shows 15 in "Car \1: 5 hours/));
});

test("a prompt need not repeat a value that is already on show", async () => {
  const solution = `import random
dice = [random.randint(1, 6) for _ in range(3)]
print("Dice:", *dice)
print("Kept:", sum(die for die in dice if input(f"Keep the {die}? ") == "y"))
`;
  const assignment = await assignmentOf(solution, "inputs: { keep: [y, n] }");
  expect(await troubleOf(assignment, edited(solution, ["Keep the {die}?", "Keep the next one?"]))).toEqual({});
});

test("words that are always the other way round go to a person, as they may speak of the other thing", async () => {
  const solution = `for _ in range(3):
    print("The secret comes before yours." if int(input("Page: ")) > 5 else "The secret comes after yours.")
`;
  const assignment = await assignmentOf(solution, 'inputs: { page: ["{1..10}"] }');
  const own = edited(solution, ["The secret comes", "My page is"]);
  expect(await troubleOf(assignment, own)).toEqual({});
  expect(Object.values(await troubleOf(assignment, edited(own, ["> 5", "<= 5"])))).toEqual(["review", "review"]);
});

test("a closing warning that comes at one value too many is a fault", async () => {
  const solution = `units = int(input("Units: "))
print("Bill:", 2 * units)
if units > 40:
    print("Warning: high usage.")
`;
  const assignment = await assignmentOf(solution, 'inputs: { units: ["{1..80}"] }');
  expect(await troubleOf(assignment, edited(solution, ["> 40", ">= 40"]))).toEqual({ "warning-high-usage": "fail" });
});

test("a row that scores 0 may say so in words", async () => {
  const solution = `for throw in range(int(input("Throws: ")), 0, -1):
    print("Points:", throw * 7 % 5)
`;
  const assignment = await assignmentOf(solution, 'inputs: { throws: ["{1..12}"] }');
  const scoring = (otherwise: string) =>
    edited(solution, ['"Points:", throw * 7 % 5', `f"You scored {throw * 7 % 5}" if throw % 5 else ${otherwise}`]);
  expect(await troubleOf(assignment, scoring('"No points."'))).toEqual({});
  expect(await troubleOf(assignment, scoring('"You scored 5"'))).toEqual({ points: "fail" });
});

test("a percentage that whole-number division leaves at 0 is a fault, in any words", async () => {
  const solution = `right = int(input("Right answers: "))
print("You missed", 20 - right)
print(f"Your score: {100 * right / 20:.1f}%")
`;
  const assignment = await assignmentOf(solution, 'inputs: { right: ["{1..19}"] }');
  const own = edited(solution, ["Your score:", "That makes"]);
  expect(await troubleOf(assignment, own)).toEqual({});
  expect(Object.values(await troubleOf(assignment, edited(own, ["right / 20", "(right // 20)"])))).toEqual(["fail"]);
});

test("a small number may be spelt out", async () => {
  const solution = `sticks = int(input("Sticks: "))
print("Moves made:", sticks - 7)
print("Player", sticks % 3 + 2, "wins")
`;
  const assignment = await assignmentOf(solution, 'inputs: { sticks: ["{20..40}"] }');
  const program = edited(solution, ["sticks % 3 + 2", '["Two", "Three", "Four"][sticks % 3]']);
  expect(await troubleOf(assignment, program)).toEqual({});
  expect(await troubleOf(assignment, edited(program, ["% 3", "% 2"]))).not.toEqual({});
});

test("a winner who is named by the other player's mark is a fault, in any words", async () => {
  const solution =
    'moves = int(input("Moves: "))\nprint("Left:", 20 - moves)\nprint("Player X wins!" if moves % 2 else "Player O wins!")\n';
  const assignment = await assignmentOf(solution, 'inputs: { moves: ["{5..9}"] }');
  const own = edited(solution, ["Player X wins!", "X is the winner"], ["Player O wins!", "O is the winner"]);
  expect(await troubleOf(assignment, own)).toEqual({});
  expect(Object.values(await troubleOf(assignment, edited(own, ["% 2", "% 2 == 0"])))).toEqual(["fail", "fail"]);
});

test("a sum that is written out with a false result is a fault", async () => {
  const solution =
    'a, b = int(input("First: ")), int(input("Second: "))\nprint("Larger:", max(a, b) + 20)\nprint("The answer is", a + b)\n';
  const assignment = await assignmentOf(solution, 'inputs: { first: ["{1..9}"], second: ["{1..9}"] }');
  const own = edited(solution, ['"The answer is", a + b', 'f"{a} + {b} = {a + b}"']);
  expect(await troubleOf(assignment, own)).toEqual({});
  expect(Object.values(await troubleOf(assignment, edited(own, ["{a + b}", "{a}{b}"])))).toEqual(["fail"]);
});

test("a label of the solution's may be used for something else", async () => {
  const solution = `speeds = 0
while (speed := int(input("Speed: "))) > 0:
    speeds += speed > 50
    print(f"Fine: {2 * speed}" if speed > 50 else "OK")
print("Speeding:", speeds) if speeds else print("All clear.")
`;
  const assignment = await assignmentOf(solution, 'inputs: { speed: ["{30..80}", "{30..80}", "0"] }');
  const own = edited(solution, ["Speeding:", "Cars caught:"], ["Fine:", "Speeding"]);
  expect(await troubleOf(assignment, own)).toEqual({});
  expect(await troubleOf(assignment, edited(own, ["2 * speed", "speed + 60"]))).toEqual({ fine: "fail" });
});

test("a line that leaves out a name is not blamed for another mistake", async () => {
  const solution = `out = set()
while (choice := int(input("Choice: "))) > 0:
    title = ["Emma", "Walden", "Beowulf", "Ulysses"][int(input("Book: ")) - 1]
    if (title in out) == (choice == 1):
        print("Not possible.")
    elif choice == 1:
        out.add(title)
        print(f"You borrowed {title}.")
    else:
        out.remove(title)
        print(f"You returned {title}.")
`;
  const assignment = await assignmentOf(
    solution,
    'inputs: { choice: ["1", "1", "1", "2", "2", "2", "0"], book: ["{1..4}"] }',
  );
  const program = edited(
    solution,
    ["You borrowed {title}", "Lent"],
    ["You returned {title}", "Back on the shelf"],
    ["out.remove(title)", "pass"],
  );
  const told = Object.values(failures(await grade(assignment, program))).join("\n");
  expect(told).toContain("Not possible.");
  expect(told).not.toMatch(
    /says "Lent.", but the solution says "You borrowed|shelf.", but the solution says "You returned/,
  );
});

test("two mistakes that each lead to the wrong question are both told", async () => {
  const solution = `while (age := int(input("Age: "))) > 90:
    pass
while (height := int(input("Height: "))) > 200:
    pass
print("Sum:", age + height + int(input("Weight: ")))
`;
  const inputs = 'inputs: { age: ["{85..94}"], height: ["{195..204}"], weight: ["{1..9}"] }';
  const program = edited(solution, ["> 90", "> 91"], ["> 200", "> 201"]);
  const { checks } = await grade(await assignmentOf(solution, inputs), program);
  const { message, details = [] } = checks.find(({ id }) => id === "flow");
  expect([message, ...details].join()).toMatch(/"91" is typed.*"201" is typed/);
});

test("a program may wait for Enter at its end, in any language, but may not go on playing", async () => {
  const solution = 'for _ in range(2):\n    print("Doble:", 2 * int(input("Número: ")))\n';
  const assignment = await assignmentOf(solution, 'inputs: { número: ["{1..50}"] }');
  expect(await troubleOf(assignment, `${solution}input("Pulsa Enter para salir...")\n`)).toEqual({});
  expect(await troubleOf(assignment, `${solution}input("Número: ")\n`)).toEqual({ flow: "fail" });
});

test("a program that calls every card red is told only of the black ones", async () => {
  const solution = `import random
suit = random.choice(["Clubs", "Diamonds", "Hearts", "Spades"])
print("You picked", random.randint(2, 10), "of", suit)
print("It is a red card." if suit in ("Hearts", "Diamonds") else "It is a black card.")
`;
  const program = edited(
    solution,
    ["It is", "Thats"],
    ['suit in ("Hearts", "Diamonds")', 'suit == "Hearts" or "Diamonds"'],
  );
  expect(Object.keys(await troubleOf(await assignmentOf(solution, "inputs: {}"), program))).toEqual(["black-card"]);
});
