import random
planets = {"Earth": 3, "Jupiter": 5, "Mars": 4, "Mercury": 1, "Neptune": 8, "Saturn": 6, "Uranus": 7, "Venus": 2}
print("* . * SPACE QUIZ * . *")
total = int(input("Number of questions (1-8): "))
missed = []
for _ in range(total):
    name = random.choice(list(planets))
    pos = planets.pop(name)
    print("\nWhere is", name, "counting from the sun?")
    if int(input("> ")) == pos:
        print(random.choice(["Thats right!", "Yes, well done!", "Correct, nice one!"]))
    else:
        print("Nope, the answer was", pos)
        missed.append(name)
good = total - len(missed)
print(f"\nYou got {good}/{total}")
if missed:
    print("Study these:", ", ".join(missed))
print("PASS" if good >= len(missed) else "FAIL")
