import random


def make_ship():
    if random.choice(["H", "V"]) == "H":
        r = random.randint(1, 4)
        c = random.randint(1, 2)
        return [(r, c), (r, c + 1), (r, c + 2)]
    r = random.randint(1, 2)
    c = random.randint(1, 4)
    return [(r, c), (r + 1, c), (r + 2, c)]


ship = make_ship()
marks = {}
print("Let's play Battleship")
while len(marks) < 10:
    print("  1 2 3 4")
    for r in range(1, 5):
        print(r, " ".join(marks.get((r, c), ".") for c in range(1, 5)))
    print("Shots left:", 10 - len(marks))
    row, col = map(int, input("Your shot (row column): ").split())
    if row not in range(1, 5) or col not in range(1, 5):
        print("That's not on the board.")
    elif (row, col) in marks:
        print("You already tried that one.")
    elif (row, col) in ship:
        marks[row, col] = "X"
        print("Hit!")
        if all(part in marks for part in ship):
            print(f"You sank my ship with {len(marks)} shots!")
            break
    else:
        marks[row, col] = "O"
        print("Miss!")
else:
    print("No more shots. You lose.")
    print(f"My ship went from {ship[0]} to {ship[2]}.")
