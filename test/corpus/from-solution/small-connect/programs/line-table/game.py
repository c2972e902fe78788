LINES = [(0,1,2), (1,2,3), (4,5,6), (5,6,7), (8,9,10), (9,10,11),
         (0,4,8), (1,5,9), (2,6,10), (3,7,11),
         (0,5,10), (1,6,11), (2,5,8), (3,6,9)]
b = ["-"] * 12
who = "X"
result = ""

def show():
    print(b[0:4])
    print(b[4:8])
    print(b[8:12])

show()
while result == "":
    n = int(input("Where do you want to drop, " + who + "? "))
    if n < 1 or n > 4 or b[n - 1] != "-":
        print("Invalid move, try again")
        continue
    spot = n + 7
    while b[spot] != "-":
        spot -= 4
    b[spot] = who
    show()
    for i, j, k in LINES:
        if b[i] == b[j] == b[k] == who:
            result = "The winner is " + who
    if result == "" and "-" not in b:
        result = "Nobody wins, the board is full"
    if who == "X":
        who = "O"
    else:
        who = "X"
print(result)
print("Game over")
