import random
secret = random.randint(1, 50)
print("I am thinking of a number from 1 to 50.")
for _ in range(7):
    guess = int(input("Guess: "))
    if guess == secret:
        print("Correct!")
        break
    print("Too high." if guess > secret else "Too low.")
else:
    print(f"Out of tries. The number was {secret}.")
