import random

print("Arithmetic quiz")
count = int(input("How many questions? "))
right = 0
for _ in range(count):
    a = random.randint(1, 9)
    b = random.randint(1, 9)
    op = random.choice("+-*")
    if op == "+":
        answer = a + b
    elif op == "-":
        a, b = max(a, b), min(a, b)
        answer = a - b
    else:
        answer = a * b
    if int(input(f"What is {a} {op} {b}? ")) == answer:
        print("Correct!")
        right += 1
    else:
        print(f"Wrong. The answer is {answer}.")
print(f"Right answers: {right}")
print(f"Percentage: {100 * right / count:.1f}%")
