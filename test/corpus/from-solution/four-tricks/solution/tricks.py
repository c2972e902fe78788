import random

deck = [rank + suit for rank in "23456789" for suit in "CDHS"]
random.shuffle(deck)
hand, computer = deck[:4], deck[4:8]
won = 0
while hand:
    lead = computer.pop(random.randrange(len(computer)))
    print("Computer plays", lead)
    print("Your hand:", " ".join(f"{i + 1}) {c}" for i, c in enumerate(hand)))
    choice = int(input("Which card? "))
    while not 1 <= choice <= len(hand):
        print("No such card.")
        choice = int(input("Which card? "))
    card = hand.pop(choice - 1)
    print("You play", card)
    if card > lead:
        won += 1
        print("You take the trick.")
    else:
        print("Computer takes the trick.")
print(f"Tricks: you {won}, computer {4 - won}")
print("You win!" if won > 2 else "You lose!" if won < 2 else "It's a draw!")
