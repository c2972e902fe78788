from random import choice

cards = [2, 3, 4, 5, 6, 7, 8, 9, 10, "Jack", "Queen", "King", "Ace"]
suits = ["clubs", "spades", "hearts", "diamonds"]
results = []

times = 0
while times < 1:
    times = int(input("How many times do you want to play?\n>"))
    if times < 1:
        print("Cant play", times, "times !")

for turn in range(times):
    mine = choice(cards)
    theirs = choice(cards)
    print("ROUND # ", turn + 1)
    print("   You got a", mine, "of", choice(suits), ".")
    print("   The computer got a", theirs, "of", choice(suits), ".")
    if cards.index(mine) > cards.index(theirs):
        print("   ", mine, "beats", theirs, ", you win")
        results.append("W")
    elif cards.index(mine) < cards.index(theirs):
        print("   ", theirs, "beats", mine, ", you lose")
        results.append("L")
    else:
        print("    Its a tie")
        results.append("T")
    print("")

print(results)
if results.count("W") > results.count("L"):
    print("YOU WON THE GAME")
elif results.count("W") < results.count("L"):
    print("YOU LOST THE GAME")
else:
    print("NOBODY WON THE GAME, DRAW")
print("Wins :", results.count("W"), "Ties :", results.count("T"), "Computer wins :", results.count("L"))
