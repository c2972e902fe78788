import random

def roll():
    a, b = random.randint(1, 6), random.randint(1, 6)
    print("The dice show", a, "and", b, "=", a + b)
    return a + b

bank = 100
while True:
    print("Bankroll:", bank)
    bet = int(input("Wager? "))
    while bet < 1 or bet > bank:
        print("Can't bet that")
        bet = int(input("Wager? "))
    point = roll()
    if point in (7, 11):
        win = True
    elif point in (2, 3, 12):
        win = False
    else:
        print("Point is", point)
        r = roll()
        while r not in (point, 7, 11):
            r = roll()
        win = r != 7
    print("You win!" if win else "You lose!")
    bank = bank + bet if win else bank - bet
    print("Bankroll is now", bank)
    if bank == 0:
        print("You are broke")
        break
    if input("Again? (y/n) ") == "n":
        print("You take home", bank)
        break
