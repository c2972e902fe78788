import random

def roll_dice():
    d1 = random.choice([1, 2, 3, 4, 5, 6])
    d2 = random.choice([1, 2, 3, 4, 5, 6])
    print("You threw", d1, "and", d2, "which makes", d1 + d2)
    return d1 + d2

bank = 1000
print("CRAPS\nBank balance: $" + str(bank))
answer = "y"
while answer == "y":
    bet = int(input("How much will you wager? "))
    while bet < 1 or bet > bank:
        bet = int(input("Invalid. How much will you wager? "))
    total = roll_dice()
    if total in [7, 11]:
        print("You win!")
        bank = bank + bet
    elif total in [2, 3, 12]:
        print("You lose!")
        bank = bank - bet
    else:
        point = total
        print("Your point:", point)
        while True:
            total = roll_dice()
            if total == point:
                print("You win!")
                bank = bank + bet
                break
            if total == 7:
                print("You lose!")
                bank - bet
                break
    print("Bank balance: $" + str(bank))
    if bank == 0:
        print("Busted!")
        break
    answer = input("Play again? ")
print("Final balance: $" + str(bank))
