from random import shuffle

RANKS = "2 3 4 5 6 7 8 9 10 Jack Queen King Ace".split()
SUITS = "Clubs Diamonds Hearts Spades".split()


def strength(card):
    return RANKS.index(card.split()[0])


def main():
    cards = [r + " of " + s for r in RANKS for s in SUITS]
    shuffle(cards)
    mine = cards[:26]
    theirs = cards[26:]
    n = int(input("How many rounds? "))
    while n < 1 or n > 10:
        print("Invalid number, try again.")
        n = int(input("How many rounds? "))
    you = 0
    comp = 0
    for k in range(n):
        print("Round", k + 1)
        print("You drew", mine[k], "and the computer drew", theirs[k])
        if strength(mine[k]) > strength(theirs[k]):
            print("You win this round")
            you += 1
        elif strength(mine[k]) < strength(theirs[k]):
            print("Computer wins this round")
            comp += 1
        else:
            print("Tie")
        print("Score: you", you, "computer", comp)
        print()
    if you > comp:
        print("You win the game")
    elif you < comp:
        print("Computer wins the game")
    else:
        print("The game is a draw")


main()
