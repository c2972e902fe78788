QUESTIONS = [
    ("How many bits are in a byte?", ["4", "8", "16"], "B"),
    ("Which one is an input device?", ["Keyboard", "Monitor", "Speaker"], "A"),
    ("What is binary 101 in decimal?", ["3", "6", "5"], "C"),
    ("Which one loses its data without power?", ["Disk", "RAM", "DVD"], "B"),
]
right = wrong = skipped = 0
for text, choices, key in QUESTIONS:
    print(text)
    for letter, choice in zip("ABC", choices):
        print(f"{letter}) {choice}")
    while True:
        answer = input("Your answer (A, B, C or S to skip): ").strip().upper()
        if answer in ("A", "B", "C", "S"):
            break
        print("Please type A, B, C or S.")
    if answer == "S":
        skipped += 1
        print("Skipped.")
    elif answer == key:
        right += 1
        print("Correct!")
    else:
        wrong += 1
        print(f"Wrong. The answer is {key}.")
score = 3 * right - wrong
print(f"Right: {right}, wrong: {wrong}, skipped: {skipped}")
print(f"Score: {score}")
print("You passed." if score >= 5 else "You failed.")
