import random
print("*** DICE BATTLE ***")
print("Highest roll takes the round!")
n = int(input("How many rounds do u want to play? "))
while n > 6 or n < 1:
    print("Pick from 1 to 6 pls")
    n = int(input("How many rounds do u want to play? "))
mine = 0
yours = 0
draws = 0
for i in range(1, n + 1):
    print("\nROUND", i)
    print("Shaking the dice...")
    d1 = random.randrange(1, 7)
    d2 = random.randrange(1, 7)
    print("You got a", d1, "and I got a", d2)
    if d1 > d2:
        print("Ugh, you win")
        yours += 1
    if d2 > d1:
        print("Haha I win")
        mine += 1
    if d1 == d2:
        print("Its a draw")
        draws += 1
print("\nYou won", yours, "times, I won", mine, "times and there were", draws, "draws")
if yours > mine:
    print("You beat me overall!")
elif mine > yours:
    print("I beat you overall!")
else:
    print("We are even overall!")
