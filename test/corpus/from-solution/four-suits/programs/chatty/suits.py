import random
print("Hi! This program picks from 52 cards until it has all 4 suits.")
ok = False
while not ok:
    n = int(input("How many times should I try (1 to 5)? "))
    if n in range(1, 6):
        ok = True
    else:
        print("Oops,", n, "is not allowed.")
print("Ok, here we go!")
names = {0: "Ace", 10: "Jack", 11: "Queen", 12: "King"}
grand = 0
done = 0
while done < n:
    missing = ["Spades", "Hearts", "Diamonds", "Clubs"]
    picks = 0
    while missing != []:
        card = random.randint(1, 52) - 1
        picks = picks + 1
        suit = ["Spades", "Hearts", "Diamonds", "Clubs"][card // 13]
        if suit in missing:
            missing.remove(suit)
            print(names.get(card % 13, str(card % 13 + 1)) + " of " + suit)
    print("Got all 4 suits after " + str(picks) + " picks!")
    grand = grand + picks
    done = done + 1
print("That is %.2f picks per trial. Bye!" % (grand / n))
