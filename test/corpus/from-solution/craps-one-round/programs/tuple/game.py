import random
faces = [1, 2, 3, 4, 5, 6]

def throw():
    dice = (random.choice(faces), random.choice(faces))
    print("You threw", sum(dice), dice)
    return sum(dice)

print("~~~ CRAPS ~~~")
ans = "y"
while ans == "y":
    print("Come-out roll...")
    s = throw()
    if s == 7 or s == 11:
        result = "won"
    elif s in [2, 3, 12]:
        result = "lost"
    else:
        print("Point:", s)
        t = 0
        while t != s and t != 7:
            print("Rolling again...")
            t = throw()
        result = "won" if t == s else "lost"
    print("You " + result + " this round.")
    ans = input("Go again? y/n ")
    while ans not in ("y", "n"):
        ans = input("Please type y or n ")
print("See you next time")
