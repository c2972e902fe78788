import random

deck = []
for r in ["A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"]:
    for s in "SHDC":
        deck.append(r + s)
money = 20
played = 0
again = "y"
while again == "y":
    money -= 2
    played += 1
    a, b, c = random.sample(deck, 3)
    print("Your hand:", a, b, c)
    if a[-1] == b[-1] == c[-1]:
        print("FLUSH, you win 10")
        money += 10
    elif a[:-1] == b[:-1] or b[:-1] == c[:-1] or a[:-1] == c[:-1]:
        print("MATCH, you win 5")
        money += 5
    else:
        print("You got nothing")
    print("You now have", money, "chips")
    if money < 2:
        print("Your broke!")
        break
    again = input("Play again? ")
print("You played", played, "hands and leave with", money, "chips")
