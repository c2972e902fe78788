import random
print("=-=-= DONT REPEAT =-=-=")
print("get 15 points in 3 turns to win")
total = 0
for t in range(1, 4):
    print("\n** turn", t, "of 3 **")
    d = random.randrange(1, 7)
    rolls = [d]
    print("the die shows", d)
    while True:
        print("pot is", sum(rolls), "- dont roll any of", rolls)
        if input("(r)oll or (b)ank? ").lower() == "b":
            print("you banked", sum(rolls))
            total = total + sum(rolls)
            break
        d = random.randrange(1, 7)
        print("the die shows", d)
        if d in rolls:
            print("oh no you already had a", d, "so you loose the pot")
            break
        rolls.append(d)
    print("total points:", total)
if total >= 15:
    print("WINNER!")
else:
    print("you lost, you needed", 15 - total, "more")
