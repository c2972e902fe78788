import random
bank = [
    {"q": "Which planet is the largest?", "A": "Mars", "B": "Jupiter", "C": "Venus", "D": "Saturn", "key": "B"},
    {"q": "What is the capital of Canada?", "A": "Toronto", "B": "Vancouver", "C": "Ottawa", "D": "Montreal", "key": "C"},
    {"q": "How many bits are in a byte?", "A": "8", "B": "4", "C": "16", "D": "2", "key": "A"},
    {"q": "Which ocean is the deepest?", "A": "Atlantic", "B": "Indian", "C": "Arctic", "D": "Pacific", "key": "D"},
    {"q": "Which metal has the symbol Fe?", "A": "Lead", "B": "Iron", "C": "Gold", "D": "Tin", "key": "B"},
]
points = 0
print("TRIVIA TIME")
while bank:
    item = random.choice(bank)
    bank.remove(item)
    print("-" * 30)
    print(item["q"])
    for k in "ABCD":
        print("  " + k + ". " + item[k])
    pick = input("Pick a letter: ").upper()
    if pick == item["key"]:
        points += 1
        print("That's right!")
    else:
        print("Sorry, it was " + item["key"] + " (" + item[item["key"]] + ").")
print("-" * 30)
print(f"Final score: {points}/5 ({points * 20}%)")
