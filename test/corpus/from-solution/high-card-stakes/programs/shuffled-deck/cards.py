import random
suits = ['Hearts', 'Diamonds', 'Spades', 'Clubs']
ranks = ['2','3','4','5','6','7','8','9','10','Jack','Queen','King','Ace']

def take_bet(chips):
    while True:
        bet = int(input("How many chips would you like to bet? (0 quits) "))
        if bet > chips:
            print("Sorry, your bet can't exceed", chips)
        elif bet < 0:
            print("You cant bet a negative amount")
        else:
            return bet

chips = 50
hands = 0
print("$$$ HIGH CARD CASINO $$$")
while chips > 0:
    print("\nChips:", chips)
    bet = take_bet(chips)
    if bet == 0:
        break
    deck = [(r, s) for s in suits for r in ranks]
    random.shuffle(deck)
    p = deck.pop()
    d = deck.pop()
    print("You drew the", p[0], "of", p[1])
    print("Dealer drew the", d[0], "of", d[1])
    hands += 1
    if ranks.index(p[0]) > ranks.index(d[0]):
        print("You win", bet, "chips!")
        chips += bet
    elif p[0] == d[0]:
        print("Tie! Its a push.")
    else:
        print("You lose", bet, "chips.")
        chips -= bet
if chips == 0:
    print("You're broke!")
print(f"You leave with {chips} chips after {hands} hands.")
