def get_move(row, player):
    while True:
        try:
            n = int(input(f"Player {player} > "))
        except ValueError:
            print("Numbers only please")
            continue
        if n not in range(1, 10):
            print("Must be between 1 and 9")
        elif row[n - 1] != "-":
            print(f"Square {n} is not empty")
        else:
            return n - 1

def three(row):
    return any(row[i:i + 3] == ["X"] * 3 for i in range(7))

row = ["-" for i in range(9)]
player = 1
while True:
    print(row)
    row[get_move(row, player)] = "X"
    if three(row):
        break
    player = 2 if player == 1 else 1
print(row)
print(f"Three in a row! Player {player} takes the game.")
print("X's on the board:", row.count("X"))
