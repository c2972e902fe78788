import random

right = 0
for q in range(1, 6):
    x = random.randint(0, 9)
    y = random.randint(0, 9)
    if x < y:
        x, y = y, x
    ans = int(input(f"Q{q}: {x} - {y} = "))
    if ans == x - y:
        print("Good job!")
        right += 1
    else:
        print("Not quite, the answer is", x - y)
print(f"You got {right} out of 5 ({right / 5 * 100:.1f}%)")
