import random
name = input("What's your name? ")
print("Hello", name, "- guess my number, 1 to 20")
x = random.randint(1, 20)
for turn in range(1, 6):
    guess = int(input("Guess: "))
    if guess == x:
        break
    if guess < x:
        print("Too low!")
    else:
        print("Too high!")
if guess == x:
    print("Great work", name, "you took", turn, "guesses")
else:
    print("Out of guesses, it was", x)
