import random

finals = []
while True:
    n = 5
    score = 0
    throws = 0
    while n > 0:
        roll = [random.randint(1, 6) for i in range(n)]
        throws += 1
        print(roll)
        bad = roll.count(2) + roll.count(5)
        if bad == 0:
            score += sum(roll)
        n -= bad
        print("score =", score, " dice remaining =", n)
    print("You dropped dead after", throws, "rolls with", score, "points")
    finals.append(score)
    if input("again? ") == "n":
        break
print("High score:", max(finals))
