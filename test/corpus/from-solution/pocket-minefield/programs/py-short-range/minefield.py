import random

field = {}
for r in range(1,5):
    for c in range(1,5):
        field[r,c] = "#"
keys = list(field)
random.shuffle(keys)
mines = keys[:3]

def draw():
    print("  1 2 3 4")
    for r in range(1,5):
        print(r, field[r,1], field[r,2], field[r,3], field[r,4])

def count_mines(r,c):
    total = 0
    for i in range(r-1, r+1):
        for j in range(c-1, c+1):
            if (i,j) in mines:
                total += 1
    return total

print("Lets play minefield")
draw()
safe = 0
while safe < 5:
    a,b = input("Enter row and column: ").split()
    cell = (int(a),int(b))
    if cell not in field:
        print("Outside the field")
    elif field[cell] != "#":
        print("Already uncovered")
    elif cell in mines:
        print("Boom, you lose")
        break
    else:
        field[cell] = str(count_mines(cell[0],cell[1]))
        safe += 1
        draw()
else:
    print("You win")
print(f"{safe} safe cells uncovered")
for m in mines: field[m] = "*"
draw()
