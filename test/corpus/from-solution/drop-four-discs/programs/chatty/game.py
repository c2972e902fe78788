# connect 4 homework
print("Hi there! Lets play some connect four :)")
print("Take turns droping discs. Get 4 in a row to win, diagonals count too!")
print()
columns = [[], [], [], [], []]

def cell(c, h):
    if c < 0 or c > 4 or h < 0 or h >= len(columns[c]):
        return "."
    return columns[c][h]

def display():
    print("Heres the board:")
    for h in [3, 2, 1, 0]:
        line = "   "
        for c in range(5):
            line = line + cell(c, h) + "  "
        print(line)
    print()

def check(p):
    for c in range(5):
        for h in range(4):
            for a, b in [(1, 0), (0, 1), (1, 1), (1, -1)]:
                if cell(c, h) + cell(c+a, h+b) + cell(c+2*a, h+2*b) + cell(c+3*a, h+3*b) == p * 4:
                    return True
    return False

display()
total = 0
for p in "XO" * 10:
    print("Okay " + p + ", your up!")
    pick = int(input("Where do you want your disc? "))
    while pick not in range(1, 6) or len(columns[pick - 1]) == 4:
        if pick not in range(1, 6):
            print("Oops, that column doesnt exist.")
        else:
            print("Oops, that one is already full.")
        pick = int(input("Pick a different one " + p + ": "))
    columns[pick - 1].append(p)
    total += 1
    print("Plop!")
    display()
    if check(p):
        print("Congratulations " + p + ", you won!!!")
        break
else:
    print("No room left, so its a draw. Well played both of you")
print("You played", total, "discs altogether. See you next time!")
