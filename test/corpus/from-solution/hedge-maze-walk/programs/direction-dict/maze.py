maze = [list("#######"),
        list("#P..#.#"),
        list("#.#...#"),
        list("#..E#.#"),
        list("#######")]
dirs = {'w':(-1,0), 's':(1,0), 'a':(0,-1), 'd':(0,1)}
y, x = 1, 1
moves = 0

while True:
    for line in maze:
        print(*line)
    key = input("Which way? ").strip().lower()
    if key == 'q':
        print("You quit after", moves, "steps")
        break
    if key not in dirs:
        print("I dont know that move")
        continue
    dy, dx = dirs[key]
    spot = maze[y+dy][x+dx]
    if spot == '#':
        print("Ouch! Thats a wall")
        continue
    moves += 1
    if spot == 'E':
        print("You escaped the maze in", moves, "steps!!")
        break
    maze[y][x] = '.'
    y += dy
    x += dx
    maze[y][x] = 'P'
