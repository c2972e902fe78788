from random import random

def flip():
    if random() < 0.5:
        return "heads"
    return "tails"

def report(h, t):
    print("You have flipped the coin", h + t, "time(s) all together.")
    print("It landed on heads", h, "time(s) and on tails", t, "time(s).")
    if h + t > 0:
        print("Thats %.1f%% heads and %.1f%% tails!" % (100 * h / (h + t), 100 * t / (h + t)))

print("~~~~~~ Welcome to the Amazing Coin Flipper ~~~~~~")
h = t = 0
done = False
while not done:
    print()
    print("Press 1 to flip, 2 to flip a bunch, 3 for your totals or 4 to leave")
    pick = input("What would you like to do? ").strip()
    if pick == "1":
        print("Up it goes...")
        side = flip()
        print("The coin shows " + side + "!")
        if side == "heads":
            h += 1
        else:
            t += 1
    elif pick == "2":
        n = int(input("Ok! How many flips should I do? "))
        if n > 0:
            sides = [flip() for i in range(n)]
            print(sides)
            print("I got", sides.count("heads"), "heads and", sides.count("tails"), "tails that round.")
            h += sides.count("heads")
            t += sides.count("tails")
        else:
            print("Sorry I cant flip a coin", n, "times")
    elif pick == "3":
        report(h, t)
    elif pick == "4":
        print("Thanks for flipping with me, here is how it went")
        report(h, t)
        done = True
    else:
        print("Sorry I dont know that option")
