import random

ranks = ["2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A"]
cards = []
for r in ranks:
    for s in range(4):
        cards.append(r)
random.shuffle(cards)

print("Welcome to Acey-Deucey!")
cash = 100
n = 1
while n <= 6 and cash > 0:
    print("Round " + str(n) + ". You have $" + str(cash) + ".")
    a = ranks.index(cards.pop())
    b = ranks.index(cards.pop())
    if a > b:
        a, b = b, a
    print("Cards: " + ranks[a] + " and " + ranks[b])
    if a == b or a + 1 == b:
        print("No card fits between them.")
    else:
        bet = int(input("Your bet: "))
        while bet < 0 or bet > cash:
            print("Invalid bet.")
            bet = int(input("Your bet: "))
        if bet == 0:
            print("You pass.")
        else:
            c = ranks.index(cards.pop())
            print("Third card: " + ranks[c])
            if c > a and c < b:
                print("You win $" + str(bet) + "!")
                cash = cash + bet
            else:
                print("You lose $" + str(bet) + ".")
                cash = cash - bet
    n = n + 1
if cash == 0:
    print("You are broke!")
print("Final money: $" + str(cash))
