import random

purse = 100
print("Welcome to Chuck-a-Luck!")
print(f"Purse: ${purse}")
while True:
    n = int(input("Pick a number (1-6): "))
    if n not in range(1, 7):
        print("That is not on a die.")
        continue
    stake = int(input("Your stake: "))
    while stake < 1 or stake > purse:
        print("You can't stake that.")
        stake = int(input("Your stake: "))
    dice = [random.randint(1, 6) for i in range(3)]
    print("Dice:", *dice)
    if n in dice:
        purse += stake * dice.count(n)
        print(f"You win ${stake * dice.count(n)}!")
    else:
        purse -= stake
        print(f"You lose ${stake}.")
    print(f"Purse: ${purse}")
    if purse == 0:
        print("You are broke.")
        break
    if input("Play again (y/n)? ") != "y":
        print(f"You leave with ${purse}.")
        break
