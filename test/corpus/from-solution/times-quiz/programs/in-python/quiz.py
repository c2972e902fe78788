import random

print("Times Quiz")
amount = int(input("How many questions do you want (1-6)? "))
while amount not in range(1, 7):
    print("It has to be from 1 to 6.")
    amount = int(input("How many questions do you want (1-6)? "))

right = 0
for i in range(amount):
    first = random.randint(2, 6)
    second = random.randint(2, 6)
    op = random.choice(["+", "x"])
    if op == "+":
        key = first + second
    else:
        key = first * second
    guess = int(input(f"Question {i + 1}: What is {first} {op} {second}? "))
    if guess == key:
        print("That's right!")
        right += 1
    else:
        print("Wrong, the answer was", key)

percent = right * 100 // amount
print(f"\nScore: {right} out of {amount}, which is {percent}%")
if percent == 100:
    print("Perfect score!")
elif percent >= 50:
    print("Good job!")
else:
    print("Keep practicing!")
