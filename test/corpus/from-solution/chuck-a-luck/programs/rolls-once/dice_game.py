import random
coins = 100
dice = [random.randrange(1, 7) for _ in range(3)]
print("You have", coins, "dollars")
play = "y"
while play == "y" and coins > 0:
    num = int(input("What number? "))
    while num < 1 or num > 6:
        num = int(input("Not valid. What number? "))
    bet = int(input("How much? "))
    while bet < 1 or bet > coins:
        bet = int(input("Not valid. How much? "))
    print("The roll is", dice[0], dice[1], dice[2])
    prize = dice.count(num) * bet
    if prize:
        print("You gained", prize)
    else:
        print("You lost", bet)
    coins = coins + prize
    print("You have", coins, "dollars")
    play = input("Try again? (y/n) ")
print("You finish with", coins, "dollars")
