import random
pile = ["Jack", "Queen", "King"] * 2
table = []
while pile:
    table.append(pile.pop(random.randrange(len(pile))))
done = set()
n = 0
print("Shuffling the deck...")
while n < 12 and len(done) < 6:
    n += 1
    print(" | ".join(table[i] if i in done else "----" for i in range(6)))
    print(f"This is turn #{n}.")
    i = int(input("Choose a card (1-6): ")) - 1
    j = int(input("Choose another card (1-6): ")) - 1
    if i == j or {i, j} & done:
        print("Invalid choice, you waste a turn.")
    elif table[i] == table[j]:
        print(f"Well done, they match: {table[i]} and {table[j]}")
        done |= {i, j}
    else:
        print(f"Sorry, they differ: {table[i]} and {table[j]}")
print("Layout: " + ", ".join(table))
if len(done) == 6:
    print(f"Victory in {n} turns!")
else:
    print(f"Defeat. You found {len(done) // 2} of 3 pairs.")
