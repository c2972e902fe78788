import random

RANGES = {1: (0, 10), 2: (10, 100)}

def make(level):
    small, big = sorted(random.randrange(*RANGES[level]) for _ in range(2))
    return big, small

level = None
while level not in RANGES:
    if level is not None:
        print("only 1 or 2 pls")
    level = int(input("Level? "))
problems = [make(level) for _ in range(4)]
good = 0
for big, small in problems:
    print(f"Solve: {big} - {small}")
    if int(input("your answer: ")) == big - small:
        good += 1
        print(random.choice(["Right, nice one", "Right, way to go", "Right, awesome"]))
    else:
        print(f"Not quite, {big} - {small} = {big - small}")
print(f"{good} correct -", "PASSED" if good > 2 else "go practice some more")
