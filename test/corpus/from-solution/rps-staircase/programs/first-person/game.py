import random
print("Race me up the stairs! First one to step 6 wins.")
hands = ["rock", "scissors", "paper"]
pos = [0, 0]
while max(pos) < 6:
    k = input("rock, paper or scissors? (r/p/s)\n").strip().lower()
    while k not in ("r", "p", "s"):
        k = input("huh? type r, p or s\n").strip().lower()
    yours = [h for h in hands if h[0] == k][0]
    mine = hands[random.randint(0, 2)]
    print("You picked", yours, "and I picked", mine)
    if yours == mine:
        print("Same thing, nobody moves")
    elif hands[hands.index(mine) - 1] == yours:
        pos[0] += hands.index(yours) + 1
        print("You beat me! Go up", hands.index(yours) + 1)
    else:
        pos[1] += hands.index(mine) + 1
        print("I beat you! I go up", hands.index(mine) + 1)
    print("you", "#" * pos[0], pos[0])
    print("me ", "#" * pos[1], pos[1])
print("You got to the top first, gg" if pos[0] > 5 else "I got to the top first, gg")
