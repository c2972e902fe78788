from random import randint
score = {"Player": 0, "Dealer": 0, "Push": 0}

def hand():
    a, b = randint(2, 11), randint(2, 11)
    total = a + b
    print("First card:", a)
    print("Second card:", b)
    print("Total:", total)
    d = randint(2, 11)
    print("Dealer's face up card:", d)
    while total < 22:
        if total == 21:
            print("Twenty-one, nice!")
        if input("hit/stay > ").strip().lower() == "stay":
            break
        c = randint(2, 11)
        total += c
        print("New card:", c)
        print("Total:", total)
    else:
        print("BUSTED")
        return "Dealer"
    c = randint(2, 11)
    d += c
    print("Dealer flips over", c, "making", d)
    while d <= 16:
        c = randint(2, 11)
        d += c
        print("Dealer takes", c, "making", d)
    if d > 21 or d < total:
        return "Player"
    return "Push" if d == total else "Dealer"

again = "y"
while again == "y":
    print("\n=== HAND %d ===" % (sum(score.values()) + 1))
    r = hand()
    score[r] += 1
    print("Push, nobody wins" if r == "Push" else r + " wins the hand")
    print("Score so far: you %(Player)d, dealer %(Dealer)d, pushes %(Push)d" % score)
    again = input("again? > ")
print("FINAL")
for k in score:
    print(k, "-", score[k])
