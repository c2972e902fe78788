import random

POINTS = {"A": 11, "2": 2, "3": 3, "4": 4, "5": 5, "6": 6, "7": 7, "8": 8,
          "9": 9, "10": 10, "J": 10, "Q": 10, "K": 10}


def value(cards):
    v = sum(POINTS[c] for c in cards)
    for _ in range(cards.count("A")):
        if v > 21:
            v -= 10
    return v


def one_hand():
    deck = list(POINTS) * 4
    random.shuffle(deck)
    mine = [deck.pop(), deck.pop()]
    theirs = [deck.pop(), deck.pop()]
    print("Dealer is showing", theirs[0])
    print("Your cards:", ", ".join(mine), "- total:", value(mine))
    while value(mine) < 21:
        choice = input("(h)it or (s)tand? ")
        if choice == "h":
            mine.append(deck.pop())
            print("Your cards:", ", ".join(mine), "- total:", value(mine))
        elif choice == "s":
            break
        else:
            print("Invalid choice.")
    if value(mine) > 21:
        print("You busted! Dealer wins.")
        return "loss"
    while value(theirs) < 17:
        theirs.append(deck.pop())
    print("Dealer's cards:", ", ".join(theirs), "- total:", value(theirs))
    if value(theirs) > 21:
        print("Dealer busted! You win!")
        return "win"
    if value(theirs) > value(mine):
        print("Dealer wins.")
        return "loss"
    if value(theirs) < value(mine):
        print("You win!")
        return "win"
    print("Tie game.")
    return "tie"


print("Twenty-One")
results = [one_hand()]
while input("Play again? (y/n) ") == "y":
    print()
    results.append(one_hand())
print("Wins:", results.count("win"))
print("Losses:", results.count("loss"))
print("Ties:", results.count("tie"))
