from random import randrange
print("*" * 28)
print("*  PIGGY BANK GUESSING!!   *")
print("*" * 28)
print("You get 12 coins. Going over costs 3 and going under costs 2")
num = randrange(1, 31)
bank = 12
done = False
while done == False:
    print()
    x = int(input("pick a number 1-30 >> "))
    if x > 30 or x < 1:
        print("thats not between 1 and 30, no charge")
    elif x == num:
        print("YOU GOT IT!!! you still have", bank, "coins")
        done = True
    else:
        if x > num:
            print("go lower!")
            bank -= 3
        else:
            print("go higher!")
            bank -= 2
        if bank < 0:
            bank = 0
        print("your piggy bank has", bank, "coins")
        if bank == 0:
            print("your broke :( my number was", num)
            done = True
