import random
scores = []
print("-"*36)
print("  Welcome to the Number Guessing Game")
print("-"*36)

def start_game():
    answer = random.randint(1,30)
    attempts = 0
    while True:
        try:
            g = int(input("Pick a number between 1 and 30:  "))
        except ValueError:
            print("Oh no! Thats not a number")
            continue
        attempts += 1
        if g > answer:
            print("Thats too high!")
        elif g < answer:
            print("Thats too low!")
        else:
            print("\nGot it! It took you {} tries".format(attempts))
            return attempts

while True:
    s = start_game()
    if scores and s < min(scores):
        print("*** NEW RECORD ***")
    scores.append(s)
    print("The HIGHSCORE is", min(scores))
    if input("Would you like to play again? [y]es/[n]o: ").lower() != 'y':
        break
print("You played", len(scores), "game(s) and your best was", min(scores))
print("Closing game, see you next time!")
