import random

word = random.choice(["apple", "banana", "letter", "planet", "stone", "train"])
guessed = []
lives = 6
print("Welcome to Hangman!")
while lives > 0:
    print("Word: " + " ".join([c if c in guessed else "_" for c in word]))
    print("Lives left:", lives)
    g = input("Guess a letter: ")
    if g in guessed:
        print("You already tried that letter.")
    elif g in word:
        guessed.append(g)
        print("Good guess.")
        if all(c in guessed for c in word):
            print("You win! The word was " + word + ".")
            break
    else:
        print("Not in the word.")
        lives -= 1
if lives == 0:
    print("You lose. The word was " + word + ".")
