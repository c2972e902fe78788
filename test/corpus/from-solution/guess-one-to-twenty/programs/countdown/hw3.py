from random import randrange
print("~~~ GUESSING GAME ~~~")
num = randrange(1, 21)
lives = 5
won = False
while lives > 0 and won == False:
    print("You have", lives, "guesses left")
    x = int(input("whats your guess? "))
    if x > 20 or x < 1:
        print("Thats not between 1 and 20!!")
    else:
        lives = lives - 1
        if x == num:
            won = True
        elif x < num:
            print("Nope, go higher")
        else:
            print("Nope, go lower")
if won:
    print("You got it in", 5 - lives, "tries!")
else:
    print("Out of guesses :( it was", num)
