import random
nice = ["Awesome!", "You rock!", "Great job!", "Brilliant!"]
total = int(input("How many problems would you like? "))
good = 0
for i in range(total):
    x = random.randint(1, 9)
    y = random.randint(1, 9)
    print(f"\nProblem {i + 1}")
    ans = int(input(f"{x} x {y} = "))
    if ans == x * y:
        good += 1
    while ans != x * y:
        print("Not quite, have another go.")
        ans = int(input(f"{x} x {y} = "))
    print(random.choice(nice))
print(f"\nScore: {good}/{total} ({good / total * 100:.0f}%)")
