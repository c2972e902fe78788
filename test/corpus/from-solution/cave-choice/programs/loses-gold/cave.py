import random
print("You are in a land of dragons")
while True:
    total = 0
    cave = input("Which cave (1 or 2)? ")
    while cave not in ("1", "2"):
        print("There is no such cave")
        cave = input("Which cave (1 or 2)? ")
    if int(cave) == random.randint(1, 2):
        gold = random.randint(1, 50)
        total += gold
        print("The dragon is friendly and gives you", gold, "gold coins")
    else:
        print("The dragon is angry and chases you away")
    if input("Play again (y/n)? ") == "n":
        break
print("Total gold:", total)
