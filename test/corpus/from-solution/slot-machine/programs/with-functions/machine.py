import random


def spin():
    return random.choices(["Bell", "Cherry", "Lemon", "Seven"], k=3)


def pay(row, bet):
    most = max(row.count(s) for s in row)
    if row.count("Seven") == 3:
        print(f"Jackpot! You win {bet * 10}.")
        return bet * 10
    if most == 3:
        print(f"Three of a kind! You win {bet * 5}.")
        return bet * 5
    if most == 2:
        print(f"Pair! You win {bet}.")
        return bet
    print("No match.")
    return 0


balance = 100
spins = 0
print(f"Your balance is {balance}")
while balance > 0:
    bet = int(input("Bet (0 quits): "))
    if bet == 0:
        break
    elif bet < 0:
        print("Invalid bet: it cannot be negative.")
    elif bet > balance:
        print("Invalid bet: not enough coins.")
    else:
        spins += 1
        row = spin()
        print("Reels: " + ", ".join(row))
        balance += pay(row, bet) - bet
        print(f"Your balance is {balance}")
if balance == 0:
    print("You are out of coins.")
print(f"Spins: {spins}")
print(f"Final balance: {balance}")
print("Thanks for playing")
