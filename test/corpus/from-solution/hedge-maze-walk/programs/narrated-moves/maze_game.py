MAZE = ["#######", "#...#.#", "#.#...#", "#..E#.#", "#######"]

def draw(pos):
    print("")
    for i in range(len(MAZE)):
        s = MAZE[i]
        if i == pos[0]:
            s = s[:pos[1]] + "P" + s[pos[1]+1:]
        print(s)
    print("")

def main():
    print("~~ Welcome to the labrynth ~~")
    pos = [1, 1]
    count = 0
    result = ""
    while result == "":
        draw(pos)
        m = input("Enter w, a, s, d or q: ")
        new = None
        if m == "w":
            new = [pos[0]-1, pos[1]]; word = "up"
        elif m == "s":
            new = [pos[0]+1, pos[1]]; word = "down"
        elif m == "a":
            new = [pos[0], pos[1]-1]; word = "left"
        elif m == "d":
            new = [pos[0], pos[1]+1]; word = "right"
        elif m == "q":
            result = "You gave up, better luck next time."
        else:
            print("Not a valid move!")
        if new != None:
            if MAZE[new[0]][new[1]] == "#":
                print("The way is blocked.")
            else:
                pos = new
                count += 1
                print("You walk " + word + ".")
                if MAZE[pos[0]][pos[1]] == "E":
                    result = "You escaped, well done."
    print("Total steps:", count)
    print(result)

main()
