from random import randint

words = ["Cherry", "Orange", "Plum", "Bell", "Melon", "Bar"]
cash = 50
spent = 0
earned = 0
play = "y"
print("You have $" + str(cash))
while play == "y":
    bet = int(input("What is your bet? "))
    while not (0 < bet < cash):
        print("That is not a valid bet")
        bet = int(input("What is your bet? "))
    one = words[randint(0, 5)]
    two = words[randint(0, 5)]
    three = words[randint(0, 5)]
    print(one + "  " + two + "  " + three)
    if one == two and two == three:
        win = bet * 10
    elif one == two or two == three or one == three:
        win = bet * 2
    else:
        win = 0
    print("You won $" + str(win))
    cash = cash - bet + win
    spent = spent + bet
    earned = earned + win
    print("You have $" + str(cash))
    if cash == 0:
        print("Out of money")
        play = "n"
    else:
        play = input("Spin again? (y/n) ")
print("You bet $" + str(spent) + " in total")
print("You won $" + str(earned) + " in total")
