from random import randrange, choice
cheers = ["Nice!", "Awesome!", "Way to go!"]
best = None
rounds = 0
play = "y"
while play == "y":
    number = randrange(30) + 1
    print("Ok i have a number (1 to 30)")
    print("Take a guess.")
    guess = int(input())
    taken = 1
    while guess != number:
        if guess < number:
            print("Your guess is to low.")
        else:
            print("Your guess is to high.")
        print("Take a guess.")
        guess = int(input())
        taken = taken + 1
    print(choice(cheers))
    print("You guessed my number in " + str(taken) + " guesses!")
    if best == None or taken < best:
        best = taken
    print("Fewest guesses: " + str(best))
    rounds = rounds + 1
    print("Play again? (y or n)")
    play = input()
print("Rounds: " + str(rounds) + "  Fewest guesses: " + str(best))
