import random
deck = []
for suit in ["Hearts", "Diamonds", "Spades", "Clubs"]:
    for rank in ["Ace", "2", "3", "4", "5", "6", "7", "8", "9", "10", "Jack", "Queen", "King"]:
        deck.append((rank, suit))
random.shuffle(deck)
score = 0
for i in range(10):
    guess = input("Guess the color (r/b): ")
    while guess not in ("r", "b"):
        print("Not a valid guess.")
        guess = input("Guess the color (r/b): ")
    rank, suit = deck[i]
    print("Your card:", rank, "of", suit)
    if suit == "Hearts" or "Diamonds":
        color = "r"
    else:
        color = "b"
    if guess == color:
        print("Correct!")
        score += 1
    else:
        print("Incorrect.")
    print("Your score is", score)
print("You got", score, "out of 10")
