from random import random
def ask():
    a = input("pick a side (h/t) or q to stop: ").strip().upper()
    while a not in ("H","T","Q"):
        print("oops, i dont understand", a)
        a = input("try again: ").strip().upper()
    return a
purse = {"you": 4, "me": 4}
log = []
print("We both have 4 pennies. Match my coin to take one!")
while min(purse.values()):
    a = ask()
    if a == "Q":
        print("leaving already?")
        break
    flip = "H" if random() < .5 else "T"
    log.append(flip)
    print("*flip*", {"H":"HEADS","T":"TAILS"}[flip])
    w, l = ("you","me") if a == flip else ("me","you")
    purse[w] += 1
    purse[l] -= 1
    print("that one goes to", w)
    for k in purse: print(k.ljust(4), "o"*purse[k], f"({purse[k]})")
print("we played", len(log), "rounds")
if purse["you"] > 4: print("you beat me!")
elif purse["you"] == 4: print("we are even")
else: print("i beat you!")
