import random
PRAISE = ["Great job!", "You got it!", "That's right!"]
print("=== DIVISION PRACTICE ===")
pts = 0
for n in range(5):
    a = random.randint(1, 6)
    d = random.randint(2, 9)
    print(f"\nProblem {n + 1} of 5")
    for worth in (2, 1):
        if int(input(f"{a * d} ÷ {d} = ")) == a:
            print(random.choice(PRAISE))
            pts += worth
            break
        if worth == 2:
            print("Not quite, one more go.")
    else:
        print(f"Sorry, {a * d} ÷ {d} = {a}")
    print("Points so far:", pts)
print(f"\nFinal: {pts}/10 ({pts * 10}%)")
print("Superstar!" if pts > 7 else "Pretty good." if pts > 3 else "Keep practicing.")
