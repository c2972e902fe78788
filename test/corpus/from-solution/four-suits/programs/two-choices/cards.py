import random

suits = ["Spades", "Hearts", "Diamonds", "Clubs"]
ranks = ["Ace", "2", "3", "4", "5", "6", "7", "8", "9", "10", "Jack", "Queen", "King"]

trials = int(input("trials? "))
while trials < 1 or trials > 5:
    trials = int(input("Thats not between 1 and 5, try again: "))

total = 0
for t in range(trials):
    have = []
    count = 0
    while len(have) < 4:
        s = random.choice(suits)
        r = random.choice(ranks)
        count += 1
        if s not in have:
            have.append(s)
            print("You drew the", r, "of", s)
    print("cards drawn:", count)
    print()
    total += count
print("avg:", format(total / trials, ".2f"))
