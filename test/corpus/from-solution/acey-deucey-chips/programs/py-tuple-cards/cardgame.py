import random
values = {"Two":2,"Three":3,"Four":4,"Five":5,"Six":6,"Seven":7,"Eight":8,"Nine":9,"Ten":10,"Jack":11,"Queen":12,"King":13,"Ace":14}
deck = []
for suit in ("Hearts","Diamonds","Spades","Clubs"):
    for rank in values:
        deck.append((rank,suit))

def deal():
    c = random.choice(deck)
    deck.remove(c)
    return c

def main():
    chips = 100
    for i in range(6):
        card1 = deal()
        card2 = deal()
        print("deck size",len(deck))
        print("First card:",card1)
        print("Second card:",card2)
        while True:
            bet = int(input("Place your bet: "))
            if bet < 0:
                print("Bet can not be negitive.")
            elif bet > chips:
                print("You dont have enough chips.")
            else:
                break
        if bet != 0:
            card3 = deal()
            print("Next card:",card3)
            a = values[card1[0]]
            b = values[card2[0]]
            c = values[card3[0]]
            if c > a and c < b:
                print("Winner!")
                chips = chips + bet
            elif c > b and c < a:
                print("Winner!")
                chips = chips + bet
            elif c == a or c == b:
                print("Same rank, you lose.")
                chips = chips - bet
            else:
                print("Not in between, you lose.")
                chips = chips - bet
        print("Chip total:",chips)
        if chips <= 0:
            print("Your broke!")
            break
        if i < 5:
            if input("Play again? ") == "n":
                break
    print("Game over. Ending chips:",chips)
main()
