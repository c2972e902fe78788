import random

level = int(input("Level: "))
if level <= 0:
    level = int(input("Level: "))
number = random.randint(1, level)
guess = 0
while guess != number:
    guess = int(input("Guess: "))
    if guess < number:
        print("Too small!")
    elif guess > number:
        print("Too large!")
print("Just right!")
