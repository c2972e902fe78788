import random

MAX_TRIES = 6

name = input("Hello! What is your name? ")
secret = random.randint(1, 20)
print(f"Well, {name}, I am thinking of a number between 1 and 20.")

for tries in range(1, MAX_TRIES + 1):
    guess = int(input("Take a guess: "))
    if guess < secret:
        print("Your guess is too low.")
    elif guess > secret:
        print("Your guess is too high.")
    else:
        print(f"Good job, {name}! You guessed my number in {tries} guesses!")
        break
else:
    print(f"Nope. The number I was thinking of was {secret}.")
