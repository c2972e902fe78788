import random

purse = 100
print("Purse: $100")
while purse > 0:
    n = int(input("Pick a number (1-6): "))
    while n < 1 or n > 6:
        print("That is not on a die.")
        n = int(input("Pick a number (1-6): "))
    s = int(input("Your stake: "))
    while s < 1 or s > purse:
        print("You cannot stake that.")
        s = int(input("Your stake: "))
    a, b, c = random.randint(1, 6), random.randint(1, 6), random.randint(1, 6)
    print("Dice:", a, b, c)
    m = 0
    if a == n:
        m += 1
    elif b == n:
        m += 1
    elif c == n:
        m += 1
    if m > 0:
        purse += m * s
        print(f"You win ${m * s}.")
    else:
        purse -= s
        print(f"You lose ${s}.")
    print(f"Purse: ${purse}")
    if purse == 0:
        print("You are broke.")
    elif input("Play again (y/n)? ") == "n":
        print(f"You leave with ${purse}.")
        break
