import random
bank = [(d * q, d) for d in range(2, 10) for q in range(1, 7)]
score = 0
for i, (x, y) in enumerate(random.sample(bank, 5), 1):
    print(str(i) + ") whats", x, "divided by", y)
    g = int(input("> "))
    if g == x // y:
        print("yes +2")
        score += 2
    else:
        print("no try agian")
        g = int(input("> "))
        if g == x // y:
            print("yes +1")
            score += 1
        else:
            print("no it was", x // y)
if score <= 3:
    print("go study some more")
elif score <= 7:
    print("thats ok")
else:
    print("awesome")
print("you got", score, "points out of 10")
