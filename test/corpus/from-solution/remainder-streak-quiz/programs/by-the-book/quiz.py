import random
right = streak = best = 0
for i in range(6):
    a = random.randint(10, 50)
    b = random.randint(2, 5)
    if int(input(f"What is the remainder of {a} divided by {b}? ")) == a % b:
        print("Correct!")
        right += 1
        streak += 1
        best = max(best, streak)
    else:
        print(f"Wrong, it is {a % b}.")
        streak = 0
print("Right:", right, "out of 6")
print("Longest streak:", best)
print("You passed." if right >= 3 else "Keep practising.")
