import random


def play():
    secret = random.randint(1, 100)
    print("I am thinking of a number from 1 to 100.")
    count = 0
    while True:
        guess = int(input("Enter your guess: "))
        count += 1
        if guess == secret:
            print("Correct! Number of guesses:", count)
            return count
        print("Too high." if guess > secret else "Too low.")
        if abs(guess - secret) <= 5:
            print("You are close!")


print("Welcome to Guess the Number!")
scores = [play()]
while input("Play again (y/n)? ") == "y":
    scores.append(play())
print("Games played:", len(scores))
print("Best score:", min(scores))
print("Thanks for playing!")
