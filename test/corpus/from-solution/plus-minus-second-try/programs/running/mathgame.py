import random
def make():
    a, b = random.randrange(1, 6), random.randrange(1, 6)
    if random.random() < .5:
        return "%d + %d" % (a, b)
    return "%d - %d" % (max(a, b), min(a, b))
print("Welcome to my math game!!")
score = 0
for n in range(4):
    print("\n--- Problem", n + 1, "---")
    p = make()
    print(p)
    if int(input("Answer: ")) == eval(p):
        score = score + 10
        print("Yay, first try!")
    else:
        print("Hmm, no.")
        if int(input("Second answer: ")) == eval(p):
            score = score + 5
            print("There you go!")
        else:
            print("Still no.", p, "=", eval(p))
    print("Score:", score)
print("\nYou finished with", score, "points out of 40. Thanks for playing!")
