import random

you, giant, bandages, turns = 15, 20, 2, 0
while you > 0 and giant > 0:
    print(f"You: {you} Giant: {giant} Bandages: {bandages}")
    move = int(input("1) Jab 2) Swing 3) Bandage: "))
    if move == 1:
        roll = random.randint(1, 6)
        giant -= roll
        print(f"You jab for {roll}.")
    elif move == 2:
        a, b = random.randint(1, 6), random.randint(1, 6)
        print(f"You roll {a} and {b}.")
        if 1 in (a, b):
            print("You miss.")
        else:
            giant -= a + b
            print(f"You swing for {a + b}.")
    elif move == 3 and bandages > 0:
        bandages -= 1
        you = min(15, you + 6)
        print(f"You heal to {you}.")
    else:
        print("No bandages." if move == 3 else "Invalid move.")
        continue
    turns += 1
    if giant > 0:
        roll = random.randint(1, 6)
        if roll == 1:
            print("The giant stumbles.")
        else:
            you -= roll
            print(f"The giant hits for {roll}.")
print(f"You {'win' if giant <= 0 else 'lose'} after {turns} turns.")
