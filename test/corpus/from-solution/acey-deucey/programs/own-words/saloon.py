import random

LABELS = "2 3 4 5 6 7 8 9 10 J Q K A".split()


def play_hand(pile, wallet):
    """Plays a hand and returns the change to the wallet."""
    posts = [pile.pop(0), pile.pop(0)]
    small, big = min(posts), max(posts)
    print(f"  The dealer lays down [{LABELS[small]}] [{LABELS[big]}]")
    if big - small < 2:
        print("  There's no gap, so this hand is skipped.")
        return 0
    while True:
        stake = int(input("  How much will you wager? "))
        if stake < 0 or stake > wallet:
            print("  Sorry, you can't wager that.")
        else:
            break
    if not stake:
        print("  Sitting this one out.")
        return 0
    middle = pile.pop(0)
    print(f"  The next card is... [{LABELS[middle]}]")
    if middle in range(small + 1, big):
        print(f"  Right in between! You collect {stake} dollars.")
        return stake
    print(f"  Tough luck, the house takes {stake} dollars.")
    return -stake


print("*" * 30)
print("   THE IN-BETWEEN SALOON")
print("*" * 30)
print("Pull up a chair, partner.")
pile = list(range(13)) * 4
random.shuffle(pile)
wallet = 100
for hand in range(6):
    print(f"\n--- Hand {hand + 1} ---")
    print(f"  Wallet: {wallet} dollars")
    wallet += play_hand(pile, wallet)
    if wallet <= 0:
        print("\nYour pockets are empty.")
        break
print(f"\nYou leave the table with {wallet} dollars.")
print("Come back soon!")
