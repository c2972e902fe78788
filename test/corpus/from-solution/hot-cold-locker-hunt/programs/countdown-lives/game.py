import random
#lab 5 locker game

num = random.randrange(15) + 1
lives = 5
print("*** LOCKER GAME ***")
print("")
while lives > 0 :
    print("You have",lives,"guesses left")
    g = int(input("Pick a locker (1-15):"))
    if g > 15:
        print("Thats not a valid locker!!")
    elif g < 1:
        print("Thats not a valid locker!!")
    elif g == num:
        lives = lives - 1
        print("WINNER! it took you",5-lives,"guesses")
        exit()
    else:
        lives = lives - 1
        if g > num:
            d = g - num
        else:
            d = num - g
        if d == 1 or d == 2:
            print("your hot")
        if d == 3 or d == 4 or d == 5:
            print("your warm")
        if d > 5:
            print("your cold")

print("Game over , it was locker",num)
