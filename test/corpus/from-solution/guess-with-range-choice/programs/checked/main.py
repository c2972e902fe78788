from random import randrange

def get_int(msg):
    while True:
        try:
            return int(input(msg))
        except ValueError:
            print("Thats not a number!")

def game():
    limit = get_int("Pick the highest possible number: ")
    while limit < 2:
        limit = get_int("Must be 2 or more: ")
    num = randrange(limit) + 1
    attempts = 0
    guess = None
    while guess != num:
        guess = get_int(f"Guess a number (1-{limit}): ")
        attempts += 1
        if guess < num:
            print("Too low, go higher.")
        elif guess > num:
            print("Too high, go lower.")
    print("\nWell done, you win!")
    print("Attempts:", attempts)

while True:
    game()
    if input("Do you want to play again? [y/n] ").lower() != "y":
        print("Bye!")
        break
