from random import randint, shuffle
words = ["basket", "garden", "monkey", "planet", "window"]
s = 0
while 1:
    w = words[randint(0, 4)]
    l = list(w)
    shuffle(l)
    print("".join(l))
    cost = 0
    while 1:
        g = input("guess: ")
        if g == "hint":
            cost += 3
            print("first letter:", w[0])
        elif g == "skip":
            print("it was", w)
            break
        elif g == w:
            got = max(0, 10 - cost)
            s += got
            print("yes!", got, "points")
            break
        else:
            print("no")
    if input("total is " + str(s) + ", again? ") == "n":
        break
print("bye")
