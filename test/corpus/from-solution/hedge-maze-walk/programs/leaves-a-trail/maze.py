grid = [list(r) for r in ["#######", "#P..#.#", "#.#...#", "#..E#.#", "#######"]]
row = 1
col = 1
steps = 0
done = False
while not done:
    for r in grid:
        print("".join(r))
    move = input("Move: ")
    nr = row
    nc = col
    if move == "w": nr -= 1
    if move == "s": nr += 1
    if move == "a": nc -= 1
    if move == "d": nc += 1
    if move == "q":
        print("You gave up. Steps:", steps)
        done = True
    elif move not in ["w", "a", "s", "d"]:
        print("Invalid move")
    elif grid[nr][nc] == "#":
        print("Blocked by a wall")
    else:
        steps += 1
        if grid[nr][nc] == "E":
            print("You escaped! Steps:", steps)
            done = True
        grid[row][col] == "."
        grid[nr][nc] = "P"
        row = nr
        col = nc
