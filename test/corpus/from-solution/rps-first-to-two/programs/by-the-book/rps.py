import random
names = ["rock", "paper", "scissors"]
me = 0
pc = 0
while me < 2 and pc < 2:
    p = int(input("Enter rock (1), paper (2) or scissors (3): "))
    if p < 1 or p > 3:
        print("Invalid choice.")
        continue
    c = random.randint(1, 3)
    print("Computer chose", names[c - 1])
    if p == c:
        print("Tie.")
    elif (p == 1 and c == 3) or (p == 2 and c == 1) or (p == 3 and c == 2):
        print("You win the round.")
        me += 1
    else:
        print("Computer wins the round.")
        pc += 1
    print(f"Score: you {me}, computer {pc}")
if me == 2:
    print("You win the match!")
else:
    print("Computer wins the match!")
