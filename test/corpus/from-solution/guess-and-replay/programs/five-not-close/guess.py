import random
games = 0
best = 0
again = "y"
while again == "y":
    n = random.randint(1, 100)
    print("I picked a number from 1 to 100")
    count = 0
    guess = -1
    while guess != n:
        guess = int(input("Take a guess: "))
        count = count + 1
        if guess == n:
            print("Correct! It took " + str(count) + " guesses.")
        else:
            if guess > n:
                print("Too high")
            else:
                print("Too low")
            if abs(n - guess) < 5:
                print("You're close!")
    games = games + 1
    if best == 0 or count < best:
        best = count
    again = input("Play again (y/n)? ")
print("Games played: " + str(games))
print("Best score: " + str(best))
