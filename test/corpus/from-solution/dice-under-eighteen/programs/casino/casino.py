import random
def roll(n):
    return [random.randrange(1, 7) for i in range(n)]
print("Welcome to the casino! Get close to 18 but don't go over.")
print("The house rolls 3 dice. Highest total wins.\n")
house = sum(roll(3))
mine = []
go = "y"
while go == "y":
    new = roll(2)
    mine += new
    print("Rolling...", new, "-> total", sum(mine))
    if sum(mine) > 18:
        print("Busted! The house wins.")
        break
    go = input("Feeling lucky? y/n: ").strip().lower()
else:
    print("You:", sum(mine), " House:", house)
    if sum(mine) == house:
        print("Push, it's a tie.")
    else:
        print("You beat the house!" if sum(mine) > house else "The house wins.")
print("Come back soon!")
