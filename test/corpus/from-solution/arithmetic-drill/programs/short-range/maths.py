import random

def make_question():
    x = random.randrange(1, 12)
    y = random.randrange(1, 12)
    kind = random.choice(["add", "sub", "mul"])
    if kind == "add":
        return f"{x} + {y}", x + y
    if kind == "mul":
        return f"{x} * {y}", x * y
    if y > x:
        return f"{y} - {x}", y - x
    return f"{x} - {y}", x - y

total = 0
while total < 1 or total > 20:
    total = int(input("Number of questions: "))
    if total < 1 or total > 20:
        print("Error, enter 1-20")
score = 0
for q in range(total):
    text, answer = make_question()
    if int(input("What is " + text + "? ")) == answer:
        score = score + 1
        print("Right!")
    else:
        print("Wrong, the answer was", answer)
p = score * 100 / total
print("{} correct out of {} ({:.1f}%)".format(score, total, p))
if p < 50:
    print("Keep practicing")
elif p < 80:
    print("Good")
else:
    print("Excellent")
