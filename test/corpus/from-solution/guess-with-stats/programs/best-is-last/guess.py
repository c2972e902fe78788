import random
games = 0
total = 0
again = "y"
while again == "y":
    best = 9999
    num = random.randrange(1, 101)
    tries = 0
    g = 0
    while g != num:
        g = int(input("Enter a guess: "))
        tries += 1
        if g < num:
            print("Too low")
        elif g > num:
            print("Too high")
    print("You got it in", tries, "tries")
    games += 1
    total += tries
    if tries < best:
        best = tries
    again = input("Again? ")
print("Games played:", games)
print("Total guesses:", total)
print("Average: %.1f" % (total / games))
print("Best game:", best)
