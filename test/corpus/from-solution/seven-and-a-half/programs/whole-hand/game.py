import random
RANKS = [1, 2, 3, 4, 5, 6, 7, "Jack", "Knight", "King"]

def draw():
    return RANKS[random.randint(0, 9)]

def total(hand):
    return sum(c if type(c) == int else 0.5 for c in hand)

def show(hand):
    return " ".join(str(c) for c in hand)

def play():
    hand = []
    while True:
        hand.append(draw())
        print("Your cards:", show(hand))
        print("Your score:", total(hand))
        if total(hand) > 7.5:
            print("Bust!")
            return False
        if input("Type 'y' for a card or 'n' to pass: ") == "n":
            break
    dealer = []
    while total(dealer) < 5.5:
        dealer.append(draw())
    print("Dealer's cards:", show(dealer))
    print("Dealer's score:", total(dealer))
    if total(dealer) > 7.5:
        print("Dealer is bust!")
        return True
    return total(hand) > total(dealer)

results = []
while True:
    results.append(play())
    print("You win :D" if results[-1] else "Dealer wins :(")
    if input("Type 'y' to go again or 'n' to quit: ") == "n":
        break
print("Wins:", results.count(True))
print("Losses:", results.count(False))
