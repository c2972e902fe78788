import random
def card():
    return random.randint(2, 11)
w = l = t = 0
go = "y"
while go == "y":
    a, b, x, y = card(), card(), card(), card()
    p, d = a + b, x + y
    print("Your cards are", a, "and", b, "for", p)
    print("Dealer is showing", x)
    while p <= 21 and input("hit or stay? ") == "hit":
        c = card()
        p += c
        print("You got", c, "for", p)
    if p > 21:
        print("Bust! Dealer wins")
        l += 1
    else:
        print("Dealer reveals", y)
        while d < 16:
            c = card()
            d += c
            print("Dealer gets", c)
        print("Dealer has", d)
        if d > 21 or p > d:
            print("You win")
            w += 1
        elif p == d:
            print("Tie")
            t += 1
        else:
            print("Dealer wins")
            l += 1
    go = input("Again? ")
print("Wins:", w, "Losses:", l, "Ties:", t)
