import random

score = 0
for q in range(1, 6):
    n = random.randint(0, 15)
    print(f"Question {q}: {n:04b}")
    if int(input("Your answer: ")) == n:
        print("Thats right!")
        score += 1
    else:
        print("Nope, it was", n)
print(f"You got {score}/5 ({score / 5 * 100:.1f}%)")
if score >= 3:
    print("PASS")
else:
    print("Keep practicing!")
