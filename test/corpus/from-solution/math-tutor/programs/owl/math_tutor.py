import random
NUMBERS = list(range(1, 11))

def ask(text, answer, lives=3):
    print("Professor Owl asks: what is", text)
    if int(input("> ")) == answer:
        print("Hoot hoot! Correct!")
        return True
    if lives == 1:
        print("Wrong again. The anwser is", answer)
        return False
    print("Wrong. Have another go.")
    return ask(text, answer, lives - 1)

results = []
while True:
    c = int(input("1. Addition\n2. Subtraction\n3. Multiplication\n4. Quit\n"))
    if c == 4:
        break
    a = random.choice(NUMBERS)
    b = random.choice(NUMBERS)
    if c == 1:
        results.append(ask(f"{a} + {b}", a + b))
    elif c == 2:
        results.append(ask(f"{max(a, b)} - {min(a, b)}", abs(a - b)))
    elif c == 3:
        results.append(ask(f"{a} * {b}", a * b))
    if results[-3:] == [True] * 3:
        print("You're on fire!")
print("Class dismissed.", results.count(True), "solved,", len(results), "asked.")
