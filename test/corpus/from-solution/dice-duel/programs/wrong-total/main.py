import random
pw = 0
cw = 0
while pw < 3 and cw < 3:
    input("Press Enter to roll the dice")
    p1, p2, c1, c2 = [random.randint(1, 6) for i in range(4)]
    pt = p1 + p2
    ct = c1 + p2
    print("You:", p1, p2, "Total:", pt)
    print("Computer:", c1, c2, "Total:", ct)
    if pt > ct:
        pw += 1
        print("You win this round")
    elif ct > pt:
        cw += 1
        print("Computer wins this round")
    else:
        print("Tie round")
print("Score", pw, cw)
print("You are the winner" if pw > cw else "Computer is the winner")
