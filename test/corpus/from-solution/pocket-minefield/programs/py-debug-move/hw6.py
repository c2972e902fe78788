# HW 6 minefield
from random import randint
import sys

def show(g):
    print("    1   2   3   4")
    for i in range(len(g)):
        print(i+1, "  " + "   ".join(g[i]))
    print("")

def finish(msg):
    print(msg)
    print("Here is where the mines were:")
    for m in mines:
        grid[m[0]][m[1]] = "*"
    show(grid)
    print("Total safe cells: " + str(turn-1))
    sys.exit()

grid = [["-"]*4 for i in range(4)]
mines = []
while len(mines) != 3:
    m = [randint(0,3), randint(0,3)]
    if m not in mines: mines.append(m)

turn = 1
show(grid)
while True:
    print("Turn", turn)
    r, c = map(int, input("Row and col: ").split())
    r -= 1
    c -= 1
    print("r,c =", r, c)
    if r not in range(4) or c not in range(4):
        print("Oops, that's not even in the field.")
        continue
    if grid[r][c] != "-":
        print("You guessed that one already.")
        continue
    if [r,c] in mines:
        finish("You hit a mine, you lose :(")
    count = 0
    for i in [-1,0,1]:
        for j in [-1,0,1]:
            if [r+i,c+j] in mines:
                count += 1
    grid[r][c] = str(count)
    show(grid)
    turn += 1
    if turn == 6:
        finish("You win :)")
