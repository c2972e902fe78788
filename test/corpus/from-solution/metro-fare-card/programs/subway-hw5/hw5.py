# hw 5 subway card
money = 5
rides = 0
spent = 0

while True:
    print("1) add money  2) ride  3) summary  4) quit")
    c = input("> ")
    if c == "1":
        a = int(input("how much? "))
        if a > 0 and money + a <= 50:
            money = money + a
            print("ok you now have $" + format(money, ".2f"))
        else:
            print("cant add that ammount")
    elif c == "2":
        z = int(input("zones? "))
        if z == 1:
            if rides % 4 == 3:
                rides = rides + 1
                print("FREE RIDE!! you still have $" + format(money, ".2f"))
            elif money >= 2.25:
                money = money - 2.25
                spent = spent + 2.25
                rides = rides + 1
                print("that cost $2.25 you now have $" + format(money, ".2f"))
            else:
                print("not enough money")
        elif z == 2:
            if rides % 4 == 3:
                rides = rides + 1
                print("FREE RIDE!! you still have $" + format(money, ".2f"))
            elif money >= 3.5:
                money = money - 3.5
                spent = spent + 3.5
                rides = rides + 1
                print("that cost $3.50 you now have $" + format(money, ".2f"))
            else:
                print("not enough money")
        elif z == 3:
            if rides % 4 == 3:
                rides = rides + 1
                print("FREE RIDE! you still have $" + format(money, ".2f"))
            elif money >= 4.75:
                money = money - 4.75
                spent = spent + 4.75
                rides = rides + 1
                print("that cost $4.75 you have $" + format(money, ".2f"))
            else:
                print("not enough money!")
        else:
            print("no such zone")
    elif c == "3":
        print("rides:", rides)
        print("spent: $" + format(spent, ".2f"))
        print("left: $" + format(money, ".2f"))
    elif c == "4":
        print("bye, you have $" + format(money, ".2f") + " left")
        break
    else:
        print("huh?")
