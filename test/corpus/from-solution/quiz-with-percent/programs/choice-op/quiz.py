import random

score = 0
for i in range(10):
    a = random.randint(1, 10)
    b = random.randint(1, 10)
    op = random.choice(["+", "-"])
    if op == "-" and b > a:
        a, b = b, a
    ans = a + b if op == "+" else a - b
    user = int(input(f"{i+1}) {a} {op} {b} = "))
    if user == ans:
        print("Correct!")
        score += 1
    else:
        print("Incorrect, the correct answer is", ans)
pct = score * 100 / 10
print(f"You scored {score}/10 ({pct}%)")
if pct >= 80:
    print("Excellent!")
elif pct >= 50:
    print("Good effort.")
else:
    print("Practice some more.")
