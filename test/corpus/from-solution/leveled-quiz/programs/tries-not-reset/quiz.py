import random
level = 0
while level not in [1, 2, 3]:
    level = int(input("Which level? "))
lo, hi = [(0, 9), (10, 99), (100, 999)][level - 1]
score = 0
wrong = 0
for i in range(10):
    a = random.randint(lo, hi)
    b = random.randint(lo, hi)
    while True:
        if int(input(f"{a} + {b} = ")) == a + b:
            score += 1
            break
        print("Incorrect")
        wrong += 1
        if wrong == 3:
            print("Correct answer:", a + b)
            wrong = 0
            break
print("Your score:", score)
