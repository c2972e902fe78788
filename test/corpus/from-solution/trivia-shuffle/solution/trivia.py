import random

QUESTIONS = [
    ("Which planet is the largest?", ["Mars", "Jupiter", "Venus", "Saturn"], "B"),
    ("What is the capital of Canada?", ["Toronto", "Vancouver", "Ottawa", "Montreal"], "C"),
    ("How many bits are in a byte?", ["8", "4", "16", "2"], "A"),
    ("Which ocean is the deepest?", ["Atlantic", "Indian", "Arctic", "Pacific"], "D"),
    ("Which metal has the symbol Fe?", ["Lead", "Iron", "Gold", "Tin"], "B"),
]

print("Welcome to the trivia quiz!")
random.shuffle(QUESTIONS)
score = 0
for number, (text, choices, answer) in enumerate(QUESTIONS, 1):
    print(f"\nQuestion {number}: {text}")
    for letter, choice in zip("ABCD", choices):
        print(f"{letter}) {choice}")
    if input("Your answer: ").strip().upper() == answer:
        print("Correct!")
        score += 1
    else:
        print(f"Wrong. The answer is {answer}.")
print(f"\nYou scored {score} out of {len(QUESTIONS)}.")
