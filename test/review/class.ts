// A small model-written class, with something for each screen of the review app.
const SOLUTION = `import random
secret = random.randint(1, 4)
print("I have a number from 1 to 4.")
for used in range(1, 3):
    guess = int(input("Your guess: "))
    if guess == secret:
        print(f"Correct! Tries used: {used}")
        break
    print("Too low." if guess < secret else "Too high.")
else:
    print(f"Out of tries. The number was {secret}.")
`;

const WITH_FUNCTIONS = `# By NAME
from random import randrange

def hint(guess, secret):
    if secret > guess:
        return "Go higher"
    return "Go lower"

def play(secret, tries):
    while tries < 2:
        tries += 1
        guess = int(input("Your guess: "))
        if not guess - secret:
            return f"Correct! Tries used: {tries}"
        print(hint(guess, secret))
    return "Game over, better luck next time"

print("I have a number from 1 to 4.")
print(play(1 + randrange(4), 0))
`;

export const MARKUP = "<img src=x onerror=alert(1)>";

export const FILES = {
  "solution.py": SOLUTION,
  "hw.yaml": `solution: solution.py
title: Guess
inputs: { guess: ["{1..4}"] }
manual:
  style: { title: Code style, points: 10 }
`,
  "gradebook.csv": `Username,Last Name,First Name,Section,Guess Points Grade <Numeric MaxPoints:110>,End-of-Line Indicator
#doubt,Doubtful,Student,Lab A,,#
#copy,Copying,Student,Lab A,,#
#words,${MARKUP},Student,Lab B,,#
#count,Miscounting,Student,Lab B,110,#
#broken,Broken,Student,Lab B,,#
#absent,Absent,Student,Lab B,,#
`,
  "class/doubt/main.py": WITH_FUNCTIONS.replace("NAME", "Student Doubtful"),
  "class/copy/main.py": WITH_FUNCTIONS.replaceAll("secret", "hidden")
    .replaceAll("hint", "clue")
    .replace("NAME", "Copying"),
  "class/words/main.py": `print("\\x1b[31m${MARKUP}\\x07")\n${SOLUTION.replace("Too low.", "Warmer").replace("Too high.", "Too big!")}`,
  "class/count/main.py": SOLUTION.replace("{used}", "{used - 1}"),
  "class/broken/main.py": SOLUTION.replace("== secret:", "== secret"),
};
