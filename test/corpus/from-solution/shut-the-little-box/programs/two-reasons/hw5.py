from random import randrange

def turn(tiles):
    print("Board:", " ".join(str(t) if t in tiles else "-" for t in range(1, 9)))
    dice = (randrange(6) + 1, randrange(6) + 1)
    print("Rolling...", dice)
    good = [dice[0], dice[1], sum(dice)]
    if not any(g in tiles for g in good):
        print("No move is possible.")
        return False
    while True:
        n = int(input("Shut which tile?\n"))
        if n not in good:
            print("That doesn't match the dice.")
        elif n not in tiles:
            print("That tile isn't open.")
        else:
            tiles.remove(n)
            return True

tiles = [1, 2, 3, 4, 5, 6, 7, 8]
while tiles and turn(tiles):
    pass
if tiles == []:
    print("Box shut. Perfect game!")
print("Final score:", sum(tiles))
