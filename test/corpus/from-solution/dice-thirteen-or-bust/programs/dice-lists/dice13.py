import random

def roll():
    return random.choice([1,2,3,4,5,6])

mine = [roll(), roll()]
print("Your dice:", mine, "total =", sum(mine))

while sum(mine) < 13:
    a = input("another one? y/n ")
    if a == "n":
        break
    elif a == "y":
        mine.append(roll())
        print("Your dice:", mine, "total =", sum(mine))
    else:
        print("thats not y or n")

if sum(mine) > 13:
    print("BUST!! computer wins")
    quit()

comp = []
while sum(comp) <= 9:
    comp.append(roll())
print("Computer dice:", comp, "total =", sum(comp))

if sum(comp) > 13: print("computer BUST!! you win")
elif sum(comp) == sum(mine): print("tie game")
elif sum(comp) > sum(mine): print("computer wins")
else: print("you win")
