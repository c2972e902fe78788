import random
names = {"r": "rock", "p": "paper", "s": "scissors"}
steps = {"r": 1, "s": 2, "p": 3}
you = 0
comp = 0
while you < 6 and comp < 6:
    t = input("Your throw (r/p/s): ").lower()
    if t not in names:
        print("Invalid throw.")
        continue
    c = random.choice("rps")
    print("Computer throws " + names[c] + ".")
    if t == c:
        print("Tie.")
    elif t + c in ["rs", "sp", "pr"]:
        you += steps[t]
        print(f"You climb {steps[t]}.")
    else:
        comp += steps[c]
        print(f"Computer climbs {steps[c]}.")
    print(f"Steps: you {you}, computer {comp}")
if you >= 6:
    print("You reach the top!")
else:
    print("The computer reaches the top!")
