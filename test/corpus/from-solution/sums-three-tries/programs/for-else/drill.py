import random


def get_level():
    while True:
        n = input("Level: ")
        if n in ["1", "2", "3"]:
            return int(n)


def generate_integer(level):
    if level == 1:
        return random.randint(0, 9)
    return random.randint(10 ** (level - 1), 10 ** level - 1)


level = get_level()
score = 0
for i in range(10):
    x = generate_integer(level)
    y = generate_integer(level)
    for t in range(3):
        if int(input(f"What is {x} + {y}? ")) == x + y:
            score += 1
            break
        print("Wrong.")
    else:
        print(f"The answer is {x + y}.")
print("Score:", score)
