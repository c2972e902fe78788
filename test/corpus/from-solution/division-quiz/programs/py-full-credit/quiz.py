import random
score = 0
for i in range(1, 6):
    d = random.randint(2, 9)
    q = random.randint(1, 6)
    g = int(input(f"{i}. {d * q} / {d} = "))
    if g != q:
        print("Incorrect")
        g = int(input("Try once more: "))
    if g == q:
        print("Well done")
        score += 2
    else:
        print("It was", q)
print("Score", score, "out of 10")
print("Amazing" if score >= 8 else "Okay" if score >= 4 else "Practice more")
