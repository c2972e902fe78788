from random import randrange

def move(place):
    dice = randrange(6) + 1
    print("Dice:", dice)
    new = place + dice
    if new > 30:
        print("Thats over 30 so you dont move")
        return place
    for bottom, top in [(3, 11), (8, 17), (15, 24)]:
        if new == bottom:
            print("Yay a ladder :)")
            return top
    for head, tail in [(13, 5), (22, 10), (27, 18)]:
        if new == head:
            print("Oh no a snake :(")
            return tail
    return new

p1 = 0
p2 = 0
while p1 != 30 and p2 != 30:
    input("Player 1 go (enter)")
    p1 = move(p1)
    print("Player 1:", p1, " Player 2:", p2)
    if p1 != 30:
        input("Player 2 go (enter)")
        p2 = move(p2)
        print("Player 1:", p1, " Player 2:", p2)
if p1 == 30:
    print("The winner is Player 1")
else:
    print("The winner is Player 2")
