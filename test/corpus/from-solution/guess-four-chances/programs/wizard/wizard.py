import random
print("~~ The wizard hides between 1 and 15 gems in his hat ~~")
results = []
while True:
    print("\nGame", len(results) + 1)
    gems = random.randrange(15) + 1
    left = 4
    ok = False
    while left and not ok:
        g = int(input("How many gems? "))
        if g not in range(1, 16):
            print("That's not allowed, I won't count it.")
        elif g == gems:
            ok = True
        else:
            left -= 1
            print("Too many!" if g > gems else "Too few!", left, "chances left.")
    print("Right! The gems are yours." if ok else "You lose, he had %d gems." % gems)
    results.append(ok)
    if input("Keep going? (y/n) ").lower() != "y":
        break
print("You won", sum(results), "out of", len(results))
print("Farewell!")
