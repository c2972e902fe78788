# Lab 5 - slots
from random import randint

pics = ["Cherry", "Lemon", "Bell", "Seven"]
coins = 100
pulls = 0
print("$$$$$$ LUCKY CASINO $$$$$$")
print("Match symbols to win big. Good luck!")
print("You have", coins, "coins.")
while True:
    print()
    wager = int(input("How much do you want to bet? (0 = leave) "))
    while wager < 0 or wager > coins:
        print("Sorry, you can't bet that.")
        wager = int(input("How much do you want to bet? (0 = leave) "))
    if wager == 0:
        break
    coins = coins - wager
    pulls = pulls + 1
    x = pics[randint(0, 3)]
    y = pics[randint(0, 3)]
    z = pics[randint(0, 3)]
    print("Spinning...")
    print("[ " + x + " | " + y + " | " + z + " ]")
    if x == y == z:
        if x == "Seven":
            print("JACKPOT!!! You get", wager * 10, "coins")
            coins += wager * 10
        else:
            print("All the same! You get", wager * 5, "coins")
            coins += wager * 5
    elif x == y or x == z or y == z:
        print("A pair, you get your", wager, "coins back")
        coins += wager
    else:
        print("Nothing matches, bad luck.")
    print("You have", coins, "coins.")
    if coins == 0:
        print("You're broke!")
        break
print("You played", pulls, "spins and leave with", coins, "coins.")
print("Come again soon!")
