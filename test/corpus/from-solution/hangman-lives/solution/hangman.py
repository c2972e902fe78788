import random

WORDS = ["apple", "banana", "letter", "planet", "stone", "train"]

word = random.choice(WORDS)
tried = set()
lives = 6
print("Welcome to Hangman!")
while lives > 0 and not set(word) <= tried:
    print("Word:", " ".join(c if c in tried else "_" for c in word))
    print("Lives left:", lives)
    letter = input("Guess a letter: ")
    if letter in tried:
        print("You already tried that letter.")
    elif letter in word:
        print("Good guess.")
    else:
        print("Not in the word.")
        lives -= 1
    tried.add(letter)
if lives > 0:
    print(f"You win! The word was {word}.")
else:
    print(f"You lose. The word was {word}.")
