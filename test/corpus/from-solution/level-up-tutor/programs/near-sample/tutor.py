import random

level = int(input("Difficulty level (1 or 2): "))
while level not in (1, 2):
    print("Invalid level.")
    level = int(input("Difficulty level (1 or 2): "))
print("1 = addition, 2 = subtraction, 3 = multiplication, 4 = mixed")
op = int(input("Choose the operation: "))
while op not in (1, 2, 3, 4):
    print("Invalid operation.")
    op = int(input("Choose the operation: "))

low, high = (1, 9) if level == 1 else (10, 99)
right = 0
for q in range(8):
    a = random.randint(low, high)
    b = random.randint(low, high)
    sign = random.choice("+-*") if op == 4 else "+-*"[op - 1]
    if sign == "+":
        result = a + b
    elif sign == "-":
        if b > a:
            a, b = b, a
        result = a - b
    else:
        result = a * b
    if int(input(f"How much is {a} {sign} {b}? ")) == result:
        print("Correct!")
        right += 1
    else:
        print(f"Wrong. The answer was {result}.")
print("Right answers:", right)
print(f"Score: {right / 8 * 100:.1f}%")
if right / 8 >= 0.75:
    print("Ready for the next level!")
else:
    print("Please ask your teacher for help.")
