import random

level = 0
while level < 1:
    level = int(input("Level: "))
secret = random.randint(1, level)
while True:
    guess = int(input("Guess: "))
    if guess < secret:
        print("Too small!")
    elif guess > secret:
        print("Too large!")
    else:
        print("Just right!")
        break
