import random

def throw():
    d1 = random.randint(1, 6)
    d2 = random.randint(1, 6)
    print(f"Dice: {d1} and {d2} (total {d1 + d2})")
    return d1 + d2

money = 100
while True:
    print(f"\nBalance: ${money}")
    bet = int(input("Place your bet: $"))
    while bet < 1 or bet > money:
        if bet < 1:
            print("The minimum bet is $1.")
        else:
            print("You don't have that much!")
        bet = int(input("Place your bet: $"))
    first = throw()
    if first in (7, 11):
        print(f"A natural! You win ${bet}.")
        money += bet
    elif first in (2, 3, 12):
        print(f"Craps! You lose ${bet}.")
        money -= bet
    else:
        print(f"Your point is {first}")
        t = throw()
        while t != first and t != 7:
            t = throw()
        if t == 7:
            print(f"Seven out! You lose ${bet}.")
            money -= bet
        else:
            print(f"You made your point! You win ${bet}.")
            money += bet
    print(f"New balance: ${money}")
    if money == 0:
        print("You're broke. Game over.")
        break
    if input("Another game? (y/n) ") != "y":
        print(f"You walk away with ${money}.")
        break
