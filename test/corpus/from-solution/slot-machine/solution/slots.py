import random

SYMBOLS = ["Cherry", "Lemon", "Bell", "Seven"]


def result(reels):
    """Returns the result's name and its multiple of the bet."""
    kinds = len(set(reels))
    if kinds == 1:
        return ("Jackpot", 10) if reels[0] == "Seven" else ("Three of a kind", 5)
    return ("Pair", 1) if kinds == 2 else ("No match", 0)


def main():
    balance, spins = 100, 0
    print("Welcome to the slot machine!")
    print(f"Balance: {balance}")
    while balance > 0:
        bet = int(input("Your bet (0 to quit): "))
        if bet == 0:
            break
        if bet < 0 or bet > balance:
            print("Invalid bet.")
            continue
        reels = [random.choice(SYMBOLS) for _ in range(3)]
        spins += 1
        print("Reels:", *reels)
        name, times = result(reels)
        print(f"{name}! Payout: {bet * times}" if times else "No match.")
        balance += bet * times - bet
        print(f"Balance: {balance}")
    if balance == 0:
        print("You are out of coins.")
    print(f"Spins: {spins}")
    print(f"Final balance: {balance}")


main()
