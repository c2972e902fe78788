grid = [["-", "-", "-"], ["-", "-", "-"], ["-", "-", "-"]]
for row in grid:
    print(row)
player = "X"
over = False
while over == False:
    print("It is " + player + "s turn")
    x = int(input("enter the row ")) - 1
    y = int(input("enter the column ")) - 1
    if x not in range(3) or y not in range(3):
        print("that isnt on the board")
        continue
    if grid[x][y] != "-":
        print("that one is taken")
        continue
    grid[x][y] = player
    for row in grid:
        print(row)
    lines = grid + [list(c) for c in zip(*grid)]
    lines.append([grid[0][0], grid[1][1], grid[2][2]])
    lines.append([grid[0][2], grid[1][1], grid[2][0]])
    if [player] * 3 in lines:
        print(player + " won the game")
        over = True
    elif "-" not in grid[0] + grid[1] + grid[2]:
        print("the game is a draw")
        over = True
    if player == "X":
        player = "O"
    else:
        player = "X"
