import random

grid = [["."] * 3 for i in range(3)]

def toggle(row, col):
    for y, x in [(row, col), (row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1)]:
        if 0 <= y < 3 and 0 <= x < 3:
            grid[y][x] = "O" if grid[y][x] == "." else "."

def draw():
    print("  1 2 3")
    for i in range(3):
        print(i + 1, " ".join(grid[i]))

print("*** LIGHTS OUT ***")
for i in range(3):
    toggle(random.randint(0, 2), random.randint(0, 2))
draw()
turns = 0
while True:
    row = int(input("Row: "))
    col = int(input("Column: "))
    if row not in (1, 2, 3) or col not in (1, 2, 3):
        print("Invalid spot, try again")
        continue
    toggle(row - 1, col - 1)
    turns += 1
    draw()
    left = sum(line.count("O") for line in grid)
    print(left, "lights are still on")
    if left == 0:
        print("Congrats, you did it in", turns, "turns")
        break
    if turns == 10:
        print("Sorry, you lost.")
        break
