from random import choice
r, o, k, d = 1, 8, False, 0
while o and r < 3:
    print(["cave", "tunnel", "gate room"][r] + ", oil", o)
    c = input("? ").lower()
    if c == "west":
        if r: r -= 1
        else: print("wall")
    elif c == "east":
        if r < 2 or k: r += 1
        else: print("locked")
    elif c == "dig":
        d += 1
        if r == 0 and not k and choice([True, False]):
            k = True
            print("got key")
        else: print("nothing")
    else:
        print("huh?")
        o += 1
    o -= 1
print("escaped" if r == 3 else "lamp out")
print(d, "digs")
