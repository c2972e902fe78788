import random
cells = [(r, c) for r in range(1, 5) for c in range(1, 5)]
mines = random.sample(cells, 3)
grid = {p: "#" for p in cells}

def show():
    for r in range(1, 5):
        print(grid[r, 1], grid[r, 2], grid[r, 3], grid[r, 4])

print("Welcome to Minefield!")
opened = 0
while opened < 13:
    show()
    r = int(input("Row: "))
    c = int(input("Column: "))
    if (r, c) not in grid:
        print("That square is off the board.")
    elif grid[r, c] != "#":
        print("That square is already open.")
    elif (r, c) in mines:
        print("Boom! You lose.")
        break
    else:
        grid[r, c] = sum(p in mines for p in [(r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)])
        opened += 1
else:
    print("You cleared the field. You win!")
for p in mines:
    grid[p] = "*"
show()
