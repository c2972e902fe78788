import random
words = ["apple", "banana", "letter", "planet", "stone", "train"]
word = words[random.randint(1, 5)]
blanks = ["_" for c in word]
old = []
lives = 6
while lives > 0 and "_" in blanks:
    print("Word:", *blanks)
    print("Lives left:", lives)
    letter = input("Guess a letter: ")
    if letter in old:
        print("You already tried that letter.")
        continue
    old.append(letter)
    if letter in word:
        print("Good guess.")
        blanks = [c if c in old else "_" for c in word]
    else:
        print("Not in the word.")
    lives -= 1
if "_" in blanks:
    print(f"You lose. The word was {word}.")
else:
    print(f"You win! The word was {word}.")
