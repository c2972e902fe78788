from random import randint
bombs = set()
while len(bombs) < 3:
    bombs.add((randint(1, 4), randint(1, 4)))
dug = {}

def draw():
    print("    1   2   3   4")
    print("  +---+---+---+---+")
    for y in range(1, 5):
        print(y, "|", end="")
        for x in range(1, 5):
            print(" " + str(dug.get((y, x), "#")) + " |", end="")
        print("\n  +---+---+---+---+")

print("===== MINI MINESWEEPER =====")
print("There are 3 bombs burried here. Good luck!")
dead = False
while not dead and len(dug) < 13:
    draw()
    y = int(input("Which row do you want to dig? "))
    x = int(input("Which colum? "))
    if not (1 <= y <= 4 and 1 <= x <= 4):
        print("Please stay between 1 and 4")
    elif (y, x) in dug:
        print("You dug there before")
    elif (y, x) in bombs:
        dead = True
    else:
        dug[y, x] = len([1 for a in (-1, 0, 1) for b in (-1, 0, 1) if (y + a, x + b) in bombs])
for b in bombs:
    dug[b] = "*"
draw()
print("You stepped on a bomb. GAME OVER" if dead else "Congradulations, you survived and won!")
