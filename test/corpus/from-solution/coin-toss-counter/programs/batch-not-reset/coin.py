import random
heads = tails = 0
bh = bt = 0
c = 0
while c != 4:
    c = int(input("1=toss 2=toss several 3=totals 4=quit: "))
    if c == 1:
        if random.randint(0, 1) == 0:
            print("Heads")
            heads += 1
        else:
            print("Tails")
            tails += 1
    elif c == 2:
        n = int(input("Number of tosses: "))
        if n < 1:
            print("Invalid number")
            continue
        for i in range(n):
            if random.randint(0, 1) == 0:
                print("Heads")
                heads += 1
                bh += 1
            else:
                print("Tails")
                tails += 1
                bt += 1
        print(f"This batch: {bh} heads, {bt} tails")
    elif c in (3, 4):
        print(f"Totals: {heads} heads, {tails} tails, {heads + tails} tosses")
    else:
        print("Invalid choice")
