import random

values = {"2": 2, "3": 3, "4": 4, "5": 5, "6": 6, "7": 7, "8": 8, "9": 9, "10": 10,
          "Jack": 10, "Queen": 10, "King": 10, "Ace": 11}

def count(hand):
    total = 0
    for card in hand:
        total += values[card.split()[0]]
    return total

wins = losses = ties = 0
again = "y"
print("*** Blackjack ***")
while again == "y":
    deck = [v + " of " + s for v in values for s in ["Spades", "Clubs", "Hearts", "Diamonds"]]
    deck = random.sample(deck, 52)
    player = [deck.pop(0), deck.pop(0)]
    dealer = [deck.pop(0), deck.pop(0)]
    print("You have:", ", ".join(player))
    print("Total:", count(player))
    print("Dealer's up card:", dealer[0])
    while count(player) < 21:
        if input("Hit (h) or stand (s): ") == "s":
            break
        player.append(deck.pop(0))
        print("New card:", player[-1])
        print("Total:", count(player))
    if count(player) > 21:
        print("Bust! You lose.")
        losses += 1
    else:
        print("Dealer's hidden card:", dealer[1])
        while count(dealer) < 17:
            dealer.append(deck.pop(0))
            print("Dealer takes:", dealer[-1])
        print("Dealer's total:", count(dealer))
        if count(dealer) > 21 or count(player) > count(dealer):
            print("You win!")
            wins += 1
        elif count(player) == count(dealer):
            print("Tie!")
            ties += 1
        else:
            print("You lose.")
            losses += 1
    again = input("Play another hand? (y/n): ")
print("Wins:", wins)
print("Losses:", losses)
print("Ties:", ties)
