import random

words = ["apple", "letter", "street", "pasta", "teapot", "parrot"]
word = random.choice(words)
shown = ["_"] * len(word)
guessed = []
lives = 6

print("Welcome to Hangman!")
while lives > 0 and "_" in shown:
    print("Word:", " ".join(shown))
    print("Lives left:", lives)
    letter = input("Guess a letter: ").lower()
    if letter in guessed:
        print("You already guessed that letter.")
    elif letter in word:
        print("Good guess!")
        for i in range(len(word)):
            if word[i] == letter:
                shown[i] = letter
    else:
        print("That letter is not in the word.")
        lives -= 1
    guessed.append(letter)

if lives > 0:
    print("You win!")
else:
    print("You lose.")
print("The word was " + word + ".")
