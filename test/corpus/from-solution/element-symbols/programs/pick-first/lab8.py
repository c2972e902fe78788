from random import randint
names = ["Gold", "Iron", "Sodium", "Silver", "Lead", "Copper"]
symbols = ["Au", "Fe", "Na", "Ag", "Pb", "Cu"]
picks = []
while len(picks) < 4:
    n = randint(0, 5)
    if n not in picks:
        picks.append(n)
firsts = seconds = 0
for n in picks:
    print()
    print("Element:", names[n])
    if input("Your answer: ").upper() == symbols[n].upper():
        print("You got it on the first try!")
        firsts += 1
        continue
    print("Sorry, that's wrong. Here is a hint:", symbols[n][0] + "...")
    if input("Your answer: ").upper() == symbols[n].upper():
        print("You got it this time!")
        seconds += 1
    else:
        print("Still wrong. I was looking for", symbols[n])
score = firsts * 2 + seconds
print("First tries:", firsts, " Second tries:", seconds)
print("You", "passed" if score >= 4 else "failed", "with", score, "out of 8.")
