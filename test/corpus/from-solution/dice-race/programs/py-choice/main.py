from random import choice

def slide(x):
    if x == 9: return 4
    if x == 17: return 10
    if x == 26: return 15
    return x

def lane(x, ch):
    cells = ["_"] * 30
    if x > 0:
        cells[x - 1] = ch
    return " ".join(cells)

n = input("whats your name\n")
print("ok " + n + " lets race")
me = comp = turns = 0
while True:
    input("press enter to role the dice\n")
    turns += 1
    a = choice([1, 2, 3, 4, 5, 6])
    print("you got a", a)
    me = min(me + a, 30)
    if slide(me) != me:
        print("oh no you sliped back")
        me = slide(me)
    if me != 30:
        b = choice([1, 2, 3, 4, 5, 6])
        print("computer got a", b)
        comp = min(comp + b, 30)
        if slide(comp) != comp:
            print("haha the computer sliped back")
            comp = slide(comp)
    print(lane(me, "X"), " you:", me)
    print(lane(comp, "O"), " computer:", comp)
    if me == 30 or comp == 30:
        break
print("it took", turns, "rounds")
print("you win!!" if me == 30 else "you loose, the computer won")
