import random
beats = {"rock": "scissors", "paper": "rock", "scissors": "paper"}
goal = int(input("Play first to how many? "))
me = 0
cpu = 0
rnd = 1
while me < goal and cpu < goal:
    print(f"\n--- Round {rnd} ---")
    p = input("rock, paper or scissors? ")
    while p not in beats:
        print("Invalid choice!")
        p = input("rock, paper or scissors? ")
    c = random.choice(list(beats))
    print("Computer chose", c)
    if p == c:
        print("It's a draw!")
    elif beats[p] == c:
        print(f"{p} beats {c}, you win!")
        me += 1
    else:
        print(f"{c} beats {p}, you lose!")
        cpu += 1
    print(f"You: {me}  Computer: {cpu}")
    rnd += 1
if me > cpu:
    print("\nYou are the champion!")
else:
    print("\nThe computer is the champion!")
