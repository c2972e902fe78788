import random

RANGES = {1: (0, 9), 2: (10, 99), 3: (100, 999)}


def ask(x, y):
    for _ in range(3):
        if int(input(f"{x} + {y} = ")) == x + y:
            return True
        print("Wrong.")
    print(f"The answer is {x + y}.")
    return False


print("Welcome to the addition quiz!")
level = 0
while level not in RANGES:
    level = int(input("Level: "))
low, high = RANGES[level]
score = 0
for _ in range(10):
    if ask(random.randint(low, high), random.randint(low, high)):
        score += 1
print(f"Score: {score}")
