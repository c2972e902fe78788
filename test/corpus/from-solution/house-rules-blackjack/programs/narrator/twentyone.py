import random
cards = [11, 2, 3, 4, 5, 6, 7, 8, 9, 10, 10, 10, 10]

def total(h):
    low = sum([1 if c == 11 else c for c in h])
    if 11 in h and low + 10 <= 21:
        return low + 10
    return low

def nice(h):
    return " + ".join(map(str, h))

wins = 0
games = 0
playing = True
print("Hello and welcome to my blackjack table! Get close to 21 without going over.")
while playing == True:
    games = games + 1
    print("\nGame number", games, ". Shuffeling...")
    mine = [random.choice(cards) for i in range(2)]
    his = [random.choice(cards) for i in range(2)]
    print("You were dealt", nice(mine), "which makes", total(mine), "and the dealer is showing a", his[0])
    answer = "y"
    while answer == "y" and total(mine) < 21:
        answer = input("Would you like another card? ")
        if answer == "y":
            mine.append(random.choice(cards))
            print("You drew a", mine[-1], "! Now you hold", nice(mine), "which makes", total(mine))
        else:
            print("You stay.")
    if total(mine) <= 21:
        print("The dealer flips over a", his[1])
        while total(his) < 17:
            his.append(random.choice(cards))
            print("The dealer draws a", his[-1])
    print("You end with", nice(mine), "for a score of", total(mine))
    print("The dealer ends with", nice(his), "for a score of", total(his))
    if total(mine) > 21:
        print("Oh no you busted, you lose.")
    elif total(his) > 21 or total(mine) > total(his):
        print("Congrats you win!")
        wins = wins + 1
    elif total(mine) == total(his):
        print("Its a tie.")
    else:
        print("Sorry, you lose.")
    playing = input("Would you like to play again? ") == "y"
print("You won", wins, "out of", games, "games. Goodbye")
