cols = [[], [], [], []]

def at(c, h):
    if c < 4 and 0 <= h < len(cols[c]):
        return cols[c][h]
    return " "

def draw():
    print()
    for h in (2, 1, 0):
        print("|" + "|".join(at(c, h) for c in range(4)) + "|")
    print("---------")
    print(" 1 2 3 4")

def winner(p):
    for c in range(4):
        for h in range(3):
            for dc, dh in ((1, 0), (0, 1), (1, 1), (1, -1)):
                if all(at(c + i * dc, h + i * dh) == p for i in range(3)):
                    return True
    return False

print("Let's play Connect 3! Get three in a row to win.")
draw()
for turn in range(12):
    p = "XO"[turn % 2]
    print(p + "'s turn")
    while True:
        c = int(input("Column? "))
        if c not in (1, 2, 3, 4):
            print("Please pick 1, 2, 3 or 4.")
        elif len(cols[c - 1]) == 3:
            print("No room left there, pick another one.")
        else:
            break
    cols[c - 1].append(p)
    draw()
    if winner(p):
        print("Congratulations", p, "you won!")
        break
else:
    print("Tie game!")
