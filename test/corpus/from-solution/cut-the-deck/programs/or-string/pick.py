import random
ranks = ["Ace","2","3","4","5","6","7","8","9","10","Jack","Queen","King"]
suits = ["Clubs","Diamonds","Hearts","Spades"]
rank = random.choice(ranks)
suit = random.choice(suits)
print("You picked the", rank, "of", suit)
if suit == "Hearts" or "Diamonds":
    print("Thats a red card")
else:
    print("Thats a black card")
