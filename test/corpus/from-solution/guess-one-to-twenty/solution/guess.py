import random

secret = random.randint(1, 20)
used = 0
print("I am thinking of a number from 1 to 20.")
while used < 5:
    guess = int(input("Take a guess: "))
    if not 1 <= guess <= 20:
        print("Out of range.")
        continue
    used += 1
    if guess == secret:
        print("Correct! Guesses used:", used)
        break
    print("Too low." if guess < secret else "Too high.")
else:
    print("You lose. The number was", secret)
