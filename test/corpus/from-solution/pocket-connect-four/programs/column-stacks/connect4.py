cols = [[], [], [], [], []]

def at(c, r):
    if 0 <= c < 5 and 0 <= r < len(cols[c]):
        return cols[c][r]
    return " "

def draw():
    print("+---" * 5 + "+")
    for r in range(3, -1, -1):
        print("| " + " | ".join(at(c, r) for c in range(5)) + " |")
        print("+---" * 5 + "+")

def won(p):
    for c in range(5):
        for r in range(4):
            for x, y in [(1,0),(0,1),(1,1),(1,-1)]:
                if at(c,r) == at(c+x,r+y) == at(c+2*x,r+2*y) == at(c+3*x,r+3*y) == p:
                    return True

move = 1
over = False
while not over:
    draw()
    p = "X" if move % 2 else "O"
    print("Move", move)
    while True:
        n = int(input("Where do you want to go, " + p + "? "))
        if n in [1,2,3,4,5] and len(cols[n-1]) < 4:
            break
        print("Illegal move, try a diffrent column")
    cols[n-1].append(p)
    if won(p):
        print("Four in a row!", p, "is the winner")
        over = True
    elif move == 20:
        print("Stalemate, no winner")
        over = True
    move += 1
print("Final board:")
draw()
