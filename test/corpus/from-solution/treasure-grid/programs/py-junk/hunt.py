import random
row, col = random.randint(1, 5), random.randint(1, 5)
digs = 0
while True:
    r = int(input("Row? "))
    c = int(input("Col? "))
    digs += 1
    if (r, c) == (row, col): break
    print("You found", random.choice(["a boot", "a crab", "some worms"]))
    if r > row: print("head north")
    elif r < row: print("head south")
    elif c > col: print("head west")
    else: print("head east")
print("You found the TREASURE in", digs, "digs")
