import random

deck = []
for s in ["Spades", "Hearts", "Clubs", "Diamonds"]:
    for r in ["Ace", 2, 3, 4, 5, 6, 7, 8, 9, 10, "Jack", "Queen", "King"]:
        deck.append(str(r) + " of " + s)

print("Shuffling the deck...")
points = 0
played = 0
for card in random.sample(deck, 10):
    g = input("\nWhat colour is the next card? (r or b) ")
    while g != "r" and g != "b":
        g = input("That's not an option. Enter r or b: ")
    if "Hearts" in card or "Diamonds" in card:
        colour = "red"
    else:
        colour = "black"
    print("You drew the", card, "which is", colour)
    played += 1
    if colour[0] == g:
        points += 1
        print("You got it!")
    else:
        print("Nope, bad luck.")
    print(f"So far: {points}/{played}")
print(f"\nYou finished with {points} points ({points * 10}%).")
