import random
print("$$$$$$$$$$$$$$$$$$$$$$$$")
print("$   LUCKY 7 CASINO     $")
print("$$$$$$$$$$$$$$$$$$$$$$$$")
print("Under and over pay 1 to 1, seven pays 4 to 1")
money = 50
played = 0
while True:
    print()
    print("Chips:", money)
    bet = int(input("How much do you want to bet? (0 quits) "))
    while bet < 0 or bet > money:
        bet = int(input("You cant bet that! Try again: "))
    if bet == 0:
        break
    pick = input("(u)nder, (o)ver or (s)even? ")
    d1 = random.randint(1, 6)
    d2 = random.randint(1, 6)
    print("Die 1:", d1)
    print("Die 2:", d2)
    print("Total:", d1 + d2)
    played += 1
    if pick == "s" and d1 + d2 == 7:
        print("JACKPOT!!! You won", bet * 4)
        money += bet * 4
    elif pick == "u" and d1 + d2 < 7 or pick == "o" and d1 + d2 > 7:
        print("Nice, you won", bet)
        money += bet
    else:
        print("Too bad, you lost", bet)
        money -= bet
    if money == 0:
        print("Your broke!")
        break
print("You played", played, "rounds and leave with", money, "chips")
