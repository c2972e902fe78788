import random
score = 0
for i in range(4):
    op = random.choice("+-")
    a = random.randint(1, 5)
    b = random.randint(1, 5)
    if op == "-" and a < b:
        a, b = b, a
    ans = a + b if op == "+" else a - b
    if int(input(f"What is {a} {op} {b}? ")) == ans:
        print("Correct!")
        score += 10
    elif int(input("Not quite. Try again: ")) == ans:
        print("Correct!")
        score += 5
    else:
        print(f"Sorry, the answer is {ans}.")
print(f"Your score is {score} out of 40.")
