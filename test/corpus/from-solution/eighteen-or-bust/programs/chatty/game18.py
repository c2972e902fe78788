import random
print("Get as close to 18 as you can without going over.")
print("The dealer stops at 14 and wins ties. We play 3 hands. Good luck!")
score = 0
for name in ["first", "second", "last"]:
    print("\nShuffling for the " + name + " hand...")
    one, two = random.randrange(9) + 1, random.randrange(9) + 1
    t = one + two
    print("Here are your cards: %d and %d" % (one, two))
    while t <= 18:
        if input("You have %d. Hit or stand? " % t).upper() != "H":
            print("You stand.")
            break
        new = random.randrange(9) + 1
        t = t + new
        print("Its a %d!" % new)
    if t > 18:
        print("Ouch, %d is a bust. Dealer wins." % t)
    else:
        d = 0
        while d < 14:
            new = random.randrange(9) + 1
            d = d + new
            print("The dealer flips a %d" % new)
        print("The dealer ends on %d" % d)
        if d > 18 or t > d:
            score = score + 1
            print("Yay, you win!")
        else:
            print("Aww, dealer wins.")
print("\nYou won %d hand(s)." % score)
print("Come back soon!" if score >= 2 else "Better luck next time!")
