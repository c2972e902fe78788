import random
squares = {(r, c) for r in (1, 2, 3) for c in (1, 2, 3, 4)}

def draw():
    print("\n    1 2 3 4")
    for r in (1, 2, 3):
        text = str(r) + " | "
        for c in (1, 2, 3, 4):
            if (r, c) not in squares: text += ". "
            elif r == c == 1: text += "P "
            else: text += "# "
        print(text)

def after(move):
    return {s for s in squares if s[0] < move[0] or s[1] < move[1]}

def ask():
    return int(input("Pick a row (1-3): ")), int(input("Pick a column (1-4): "))

print("=== CHOMP ===\nTake turns biting. Stay away from the P!")
n = 0
while squares:
    draw()
    move = ask()
    while move not in squares:
        print("Nothing left there, try again")
        move = ask()
    n += 1
    squares = after(move)
    winner = "the computer"
    if squares:
        move = random.choice(sorted(squares)[1:] or [(1, 1)])
        print("I chomp at", move)
        squares = after(move)
        winner = "you"
print("You took", n, "bite(s).")
print("The winner is", winner + "!")
