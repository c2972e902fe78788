import random

tiles = list(range(1, 9))
while tiles:
    print("Open tiles:", *tiles)
    a = random.randint(1, 6)
    b = random.randint(1, 6)
    print(f"You rolled {a} and {b}.")
    allowed = [t for t in tiles if t in (a, b, a + b)]
    if not allowed:
        print("No move.")
        break
    tile = int(input("Tile to shut: "))
    while tile not in allowed:
        print("Not allowed.")
        tile = int(input("Tile to shut: "))
    tiles.remove(tile)
if not tiles:
    print("You shut the box!")
print("Score:", sum(tiles))
