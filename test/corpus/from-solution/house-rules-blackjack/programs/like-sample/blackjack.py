import random

cards = [11, 2, 3, 4, 5, 6, 7, 8, 9, 10, 10, 10, 10]


def score(hand):
    total = sum(hand)
    aces = hand.count(11)
    while total > 21 and aces > 0:
        total -= 10
        aces -= 1
    return total


print("Welcome to Blackjack!")
again = "y"
while again == "y":
    player = [random.choice(cards), random.choice(cards)]
    dealer = [random.choice(cards), random.choice(cards)]
    print(f"Your cards: {player}, score: {score(player)}")
    print(f"Dealer's first card: {dealer[0]}")
    while score(player) < 21:
        if input("Another card? (y/n): ") != "y":
            break
        player.append(random.choice(cards))
        print(f"Your cards: {player}, score: {score(player)}")
    if score(player) <= 21:
        while score(dealer) < 17:
            dealer.append(random.choice(cards))
    p = score(player)
    d = score(dealer)
    print(f"Your final hand: {player}, final score: {p}")
    print(f"Dealer's final hand: {dealer}, final score: {d}")
    if p > 21:
        print("You lose.")
    elif d > 21 or p > d:
        print("You win.")
    elif p == d:
        print("It's a draw.")
    else:
        print("You lose.")
    again = input("Play again? (y/n): ")
print("Thanks for playing!")
