import random
number = random.randint(1, 30)
lives = 5
print("Lets play a game!! I picked a number between 1 and 30")
won = False
while lives > 0 and won == False:
    print("You have", lives, "guesses left")
    g = int(input("Take a guess: "))
    if g < 1 or g > 30:
        print("Hey thats not between 1 and 30")
    else:
        lives = lives - 1
        if g == number:
            won = True
        else:
            if g < number:
                msg = "Nope, go higher"
            else:
                msg = "Nope, go lower"
            if abs(g - number) <= 3:
                msg = msg + " ...but your getting warm!"
            print(msg)
if won:
    print("YOU GOT IT!!!")
    print("It only took you", 5 - lives, "trys")
else:
    print("Game over :( my number was", number)
