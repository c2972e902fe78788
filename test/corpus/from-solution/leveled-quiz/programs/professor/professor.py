import random

def get_level():
    while True:
        try:
            n = int(input("Level: "))
            if n in (1, 2, 3):
                return n
        except ValueError:
            pass

def generate_integer(level):
    if level == 1:
        return random.randrange(10)
    return random.randrange(10 ** (level - 1), 10 ** level)

level = get_level()
xs = [generate_integer(level) for _ in range(10)]
ys = [generate_integer(level) for _ in range(10)]
score = 10
for x, y in zip(xs, ys):
    for attempt in range(3):
        if input(f"{x} + {y} = ").strip() == str(x + y):
            break
        print("EEE")
    else:
        print(f"{x} + {y} = {x + y}")
        score -= 1
print("Score:", score)
