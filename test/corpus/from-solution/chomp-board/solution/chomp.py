import random

bar = [["#"] * 4 for _ in range(3)]
bar[0][0] = "P"


def bite(row, col):
    for r in range(row, 3):
        for c in range(col, 4):
            bar[r][c] = "."


print("Welcome to Chomp!")
bites = 0
while True:
    for line in bar:
        print(" ".join(line))
    while True:
        row = int(input("Row: ")) - 1
        col = int(input("Column: ")) - 1
        if bar[row][col] != ".":
            break
        print("That square is already eaten.")
    bites += 1
    if (row, col) == (0, 0):
        print("You ate the poison. The computer wins!")
        break
    bite(row, col)
    left = [(r, c) for r in range(3) for c in range(4) if bar[r][c] == "#"]
    row, col = random.choice(left) if left else (0, 0)
    print(f"Computer bites row {row + 1}, column {col + 1}.")
    if not left:
        print("The computer ate the poison. You win!")
        break
    bite(row, col)
print("Your bites:", bites)
