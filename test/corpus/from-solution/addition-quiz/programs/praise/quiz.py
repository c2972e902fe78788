import random
score = 0
print("Welcome to the quiz! Answers can be negative.")
for n in range(1, 6):
    op = random.choice("+-")
    a = random.randint(1, 20)
    b = random.randint(1, 20)
    real = a + b if op == "+" else a - b
    if int(input(f"Q{n}. {a} {op} {b} = ")) == real:
        print("Correct!", random.choice(["Nice.", "Wow.", "Big brain."]))
        score += 1
    else:
        print("Incorrect, the answer is", real)
print(f"{score} out of 5")
if score == 5:
    print("Flawless")
elif score >= 3:
    print("Solid")
else:
    print("Try harder next time")
