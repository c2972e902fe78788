import random

ROWS, COLS = 3, 4
STEPS = {"up": (-1, 0), "down": (1, 0), "left": (0, -1), "right": (0, 1)}
KEYS = {"w": "up", "s": "down", "a": "left", "d": "right"}


def step(place, way):
    row, col = place[0] + STEPS[way][0], place[1] + STEPS[way][1]
    return (row, col) if 0 <= row < ROWS and 0 <= col < COLS else place


farmer, rabbit = (0, 0), (ROWS - 1, COLS - 1)
for move in range(1, 9):
    for r in range(ROWS):
        print(" ".join("F" if (r, c) == farmer else "R" if (r, c) == rabbit else "." for c in range(COLS)))
    key = input("Your move (w/a/s/d): ").strip()
    while key not in KEYS:
        print("That is not a direction.")
        key = input("Your move (w/a/s/d): ").strip()
    if step(farmer, KEYS[key]) == farmer:
        print("You bump into the fence.")
    farmer = step(farmer, KEYS[key])
    if farmer != rabbit:
        way = random.choice(list(STEPS))
        if step(rabbit, way) == rabbit:
            print("The rabbit sits still.")
        else:
            print(f"The rabbit hops {way}.")
        rabbit = step(rabbit, way)
    if farmer == rabbit:
        print("You caught the rabbit!")
        print("Moves:", move)
        break
else:
    print("The rabbit got away.")
