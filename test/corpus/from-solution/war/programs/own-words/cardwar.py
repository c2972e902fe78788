import random

values = {"2": 2, "3": 3, "4": 4, "5": 5, "6": 6, "7": 7, "8": 8, "9": 9, "10": 10,
          "Jack": 11, "Queen": 12, "King": 13, "Ace": 14}
deck = []
for suit in ["Hearts", "Spades", "Clubs", "Diamonds"]:
    for rank in values:
        deck.append((rank, suit))

print("=========== WAR ===========")
print("Shuffling the cards...")
random.shuffle(deck)
while True:
    total = int(input("Number of battles to fight: "))
    if 1 <= total <= 10:
        break
    print("Nope, it has to be between 1 and 10.")

me = 0
pc = 0
for i in range(1, total + 1):
    print(f"\n--- Battle #{i} ---")
    a = deck.pop()
    b = deck.pop()
    print(f"Your card: {a[0]} of {a[1]}")
    print(f"Computer's card: {b[0]} of {b[1]}")
    if values[a[0]] > values[b[0]]:
        me += 1
        print("Point for you!")
    elif values[a[0]] < values[b[0]]:
        pc += 1
        print("Point for the computer!")
    else:
        print("Tied, nobody scores.")
    print(f"You: {me} | Computer: {pc}")

print()
if me > pc:
    print("You won the war!")
elif pc > me:
    print("The computer won the war.")
else:
    print("The war ends in a draw.")
print("Thanks for playing!")
