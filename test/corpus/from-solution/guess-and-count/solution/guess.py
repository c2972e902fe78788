import random

secret = random.randint(1, 30)
count = 0
print("I am thinking of a number from 1 to 30.")
while True:
    guess = int(input("Enter your guess: "))
    count += 1
    if guess == secret:
        break
    print("Too high, try again." if guess > secret else "Too low, try again.")
print(f"Congratulations! You found it in {count} guesses.")
