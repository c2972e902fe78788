import random

RANKS = ["2", "3", "4", "5", "6", "7", "8", "9", "10", "Jack", "Queen", "King", "Ace"]
SUITS = ["Clubs", "Diamonds", "Hearts", "Spades"]
VALUES = dict(zip(RANKS, [2, 3, 4, 5, 6, 7, 8, 9, 10, 10, 10, 10, 11]))


def name(card):
    return f"{card[0]} of {card[1]}"


def total(hand):
    points = sum(VALUES[rank] for rank, _ in hand)
    aces = sum(rank == "Ace" for rank, _ in hand)
    while points > 21 and aces:
        points -= 10
        aces -= 1
    return points


def play_hand():
    """Play one hand and return "win", "loss" or "tie"."""
    deck = [(rank, suit) for suit in SUITS for rank in RANKS]
    random.shuffle(deck)
    player = [deck.pop(), deck.pop()]
    dealer = [deck.pop(), deck.pop()]
    print(f"Your cards: {name(player[0])}, {name(player[1])}")
    print("Your total:", total(player))
    print("Dealer shows:", name(dealer[0]))
    while total(player) < 21 and input("Hit or stand (h/s)? ") == "h":
        player.append(deck.pop())
        print("You draw:", name(player[-1]))
        print("Your total:", total(player))
    if total(player) > 21:
        print("You bust. Dealer wins.")
        return "loss"
    print("Dealer reveals:", name(dealer[1]))
    while total(dealer) < 17:
        dealer.append(deck.pop())
        print("Dealer draws:", name(dealer[-1]))
    print("Dealer total:", total(dealer))
    if total(dealer) > 21 or total(player) > total(dealer):
        print("You win!")
        return "win"
    if total(player) < total(dealer):
        print("Dealer wins.")
        return "loss"
    print("It's a tie.")
    return "tie"


print("Welcome to Blackjack!")
tally = {"win": 0, "loss": 0, "tie": 0}
while True:
    tally[play_hand()] += 1
    if input("Play again (y/n)? ") != "y":
        break
print(f"Wins: {tally['win']}, Losses: {tally['loss']}, Ties: {tally['tie']}")
print("Thanks for playing!")
