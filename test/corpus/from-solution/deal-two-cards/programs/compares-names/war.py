import random

ranks = "2 3 4 5 6 7 8 9 10 Jack Queen King Ace".split()
suits = "Clubs Diamonds Hearts Spades".split()

while True:
    rounds = int(input("Rounds: "))
    if rounds >= 1:
        break
    print("Please enter at least 1")

me = 0
pc = 0
tie = 0
for r in range(1, rounds + 1):
    card1 = random.choice(ranks)
    card2 = random.choice(ranks)
    print("Round " + str(r))
    print("You have the " + card1 + " of " + random.choice(suits))
    print("Computer has the " + card2 + " of " + random.choice(suits))
    if card1 > card2:
        print("You win this round")
        me = me + 1
    elif card1 < card2:
        print("Computer wins this round")
        pc = pc + 1
    else:
        print("Tie")
        tie = tie + 1

print("You:", me, " Computer:", pc, " Ties:", tie)
if me > pc:
    print("You won the game")
elif pc > me:
    print("Computer won the game")
else:
    print("The game is a draw")
