import random

WORDS = ["crane", "plant", "shore", "brick", "mound", "least"]
secret = random.choice(WORDS)
print("Guess the five-letter word. You have 4 guesses.")
for used in range(1, 5):
    guess = input("Your guess: ")
    while len(guess) != 5:
        print("A guess must have five letters.")
        guess = input("Your guess: ")
    if guess == secret:
        print("You won! Guesses used:", used)
        break
    clue = []
    for i in range(5):
        if guess[i] == secret[i]:
            clue.append("G")
        elif guess[i] in secret:
            clue.append("Y")
        else:
            clue.append("-")
    print("Clue:", " ".join(clue))
else:
    print(f"You lost. The word was {secret}.")
