import random
while True:
    x = random.randint(1, 100)
    tries = 0
    guess = int(input("Guess a number 1 to 100: "))
    while guess != x:
        tries = tries + 1
        if guess > x:
            print("Guess higher!")
        else:
            print("Guess lower!")
        guess = int(input("Guess again: "))
    print("You win!! It took " + str(tries) + " tries")
    if input("Play again (y/n)? ") != "y":
        break
