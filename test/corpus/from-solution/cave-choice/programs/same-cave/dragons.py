import random
print("Dragon caves!")
nice = random.randint(1, 2)
money = 0
go = "y"
while go == "y":
    pick = int(input("Choose cave 1 or 2: "))
    while pick < 1 or pick > 2:
        print("Thats not a cave")
        pick = int(input("Choose cave 1 or 2: "))
    if pick == nice:
        prize = random.randint(10, 50)
        money = money + prize
        print("Friendly dragon! You win", prize, "gold")
    else:
        print("Evil dragon! You get chased away")
    go = input("Try again? y/n ")
print("You finished with", money, "gold")
