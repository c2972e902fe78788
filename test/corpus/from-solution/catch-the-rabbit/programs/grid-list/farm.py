import random

def show(farmer, rabbit):
    grid = [["."] * 4 for i in range(3)]
    grid[rabbit[0]][rabbit[1]] = "R"
    grid[farmer[0]][farmer[1]] = "F"
    print("  1 2 3 4")
    for i in range(3):
        print(i + 1, *grid[i])

def moved(p, d):
    r, c = p
    if d == "up":
        r = max(r - 1, 0)
    if d == "down":
        r = min(r + 1, 2)
    if d == "left":
        c = max(c - 1, 0)
    if d == "right":
        c = min(c + 1, 3)
    return [r, c]

dirs = ["up", "down", "left", "right"]
keys = ["w", "s", "a", "d"]
print("F is you and R is the rabbit. You get 8 moves.")
farmer = [0, 0]
rabbit = [2, 3]
count = 0
while farmer != rabbit and count < 8:
    show(farmer, rabbit)
    k = input("w=up s=down a=left d=right: ").lower()
    while k not in keys:
        k = input("Wrong letter, try again: ").lower()
    count += 1
    new = moved(farmer, dirs[keys.index(k)])
    if new == farmer:
        print("Bonk! Fence.")
    farmer = new
    if farmer != rabbit:
        d = dirs[random.randrange(4)]
        new = moved(rabbit, d)
        print("Rabbit is sitting still" if new == rabbit else "Rabbit moves " + d)
        rabbit = new
if farmer == rabbit:
    print("YOU WIN, rabbit caught")
    print("Moves used:", count)
else:
    print("YOU LOSE, rabbit got away")
