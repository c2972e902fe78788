import random
names = {11: "Jack", 12: "Queen", 13: "King", 14: "Ace"}
deck = [(v, s) for s in ["Spades", "Hearts", "Diamonds", "Clubs"] for v in range(2, 15)]
def show(c):
    return f"{names.get(c[0], c[0])} of {c[1]}"
chips, hand, go = 3, 0, "y"
while go in ("y", "Y") and chips > 0:
    hand += 1
    print(f"\n-- Hand {hand} --")
    me, dealer = random.choice(deck), random.choice(deck)
    print(f"Player has {show(me)}, dealer has {show(dealer)}")
    if me[0] > dealer[0]:
        chips += 1
        print("Player wins the hand")
    elif me[0] < dealer[0]:
        chips -= 1
        print("Dealer wins the hand")
    else:
        print("Same rank, its a tie")
    print("Chip count:", chips)
    if chips > 0:
        go = input("Keep playing? y/n: ")
print("You ran out of chips!" if chips == 0 else f"You finished with {chips} chips")
