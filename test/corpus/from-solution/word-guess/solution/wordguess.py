import random

WORDS = [("tiger", "animal"), ("turtle", "animal"), ("mango", "fruit"),
         ("banana", "fruit"), ("piano", "instrument"), ("trumpet", "instrument")]


def play():
    word, category = random.choice(WORDS)
    hints = [f"the category is {category}", f"the first letter is {word[0]}",
             f"the last letter is {word[-1]}"]
    print(f"My word has {len(word)} letters.")
    for n in range(1, 5):
        if input("Your guess: ").strip().lower() == word:
            print(f"You win! Guesses used: {n}")
            return True
        if n < 4:
            print(f"Wrong. Guesses left: {4 - n}")
            print(f"Hint: {hints[n - 1]}.")
    print(f"You lose. The word was {word}.")
    return False


print("Welcome to Guess the Word!")
won = played = 0
while True:
    played += 1
    if play():
        won += 1
    if input("Play again (y/n)? ").strip() != "y":
        break
print(f"You won {won} of {played} games.")
print("Thanks for playing.")
