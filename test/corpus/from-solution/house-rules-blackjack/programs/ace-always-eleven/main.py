import random
cards = [11, 2, 3, 4, 5, 6, 7, 8, 9, 10, 10, 10, 10]

def blackjack():
    player = random.choices(cards, k=2)
    dealer = random.choices(cards, k=2)
    print(f"Your cards {player} score {sum(player)}")
    print(f"Dealer's first card {dealer[0]}")
    while sum(player) < 21 and input("Another card? y/n\n") == "y":
        player.append(random.choice(cards))
        print(f"Your cards {player} score {sum(player)}")
    while sum(player) <= 21 and sum(dealer) < 17:
        dealer.append(random.choice(cards))
    print(f"Your final hand {player} score {sum(player)}")
    print(f"Dealer's final hand {dealer} score {sum(dealer)}")
    if sum(player) > 21:
        print("You lose 😢")
    elif sum(dealer) > 21 or sum(player) > sum(dealer):
        print("You win 🥳")
    elif sum(player) == sum(dealer):
        print("Draw 😐")
    else:
        print("You lose 😢")
    if input("Play again? y/n\n") == "y":
        blackjack()

print("🃏 BLACKJACK 🃏")
blackjack()
