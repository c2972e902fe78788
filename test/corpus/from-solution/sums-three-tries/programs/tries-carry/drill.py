import random

level = 0
while level not in (1, 2, 3):
    level = int(input("Level: "))
low = [0, 10, 100][level - 1]
high = 10 ** level - 1
score = 0
tries = 0
for i in range(10):
    x = random.randint(low, high)
    y = random.randint(low, high)
    while True:
        if int(input(f"What is {x} + {y}? ")) == x + y:
            score += 1
            break
        print("Wrong.")
        tries += 1
        if tries == 3:
            print(f"The answer is {x + y}.")
            tries = 0
            break
print(f"Score: {score}")
