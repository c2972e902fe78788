import random
print("Welcome! Try to close all of the tiles.")
box = {1, 2, 3, 4, 5, 6, 7, 8}
faces = [1, 2, 3, 4, 5, 6]
playing = True
while playing:
    print("\nStill open:", sorted(box))
    d1, d2 = random.choice(faces), random.choice(faces)
    print("Dice:", d1, "+", d2, "=", d1 + d2)
    options = box & {d1, d2, d1 + d2}
    if len(options) == 0:
        print("Nothing fits, thats the end.")
        playing = False
    else:
        print("You could close", " or ".join(str(o) for o in sorted(options)))
        pick = int(input("Pick a tile: "))
        while pick not in options:
            print("Thats not one of the choices")
            pick = int(input("Pick a tile: "))
        box.discard(pick)
        if len(box) == 0:
            print("Wow you closed them all!!")
            playing = False
print("You scored", sum(box), "points. Thanks for playing!")
