def moves(n, start, goal):
    if n == 1:
        return [(1, start, goal)]
    temp = "ABC".replace(start, "").replace(goal, "")
    return moves(n-1, start, temp) + [(n, start, goal)] + moves(n-1, temp, goal)

size = int(input("How tall is the tower?\n"))
if 1 <= size <= 6:
    goal = input("Where is it going, B or C?\n").strip().upper()
    print("Ok, solving for", size, "disks, ending on", goal)
    answer = moves(size, "A", goal)
    #print(answer)
    for m in answer:
        print("Take disk {} off peg {} and put it on peg {}.".format(m[0], m[1], m[2]))
    print(len(answer), "moves in total")
else:
    print("I can't solve a tower of", size)
