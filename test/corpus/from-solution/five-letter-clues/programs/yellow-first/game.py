import random

def get_clue(guess, word):
    clue = ""
    for i in range(5):
        if guess[i] in word:
            clue += "Y "
        elif guess[i] == word[i]:
            clue += "G "
        else:
            clue += "- "
    return clue

word = random.choice(["crane", "plant", "shore", "brick", "mound", "least"])
tries = 0
guess = ""
while tries < 4 and guess != word:
    guess = input("Enter a guess: ")
    if len(guess) != 5:
        print("It has to be 5 letters long")
    else:
        tries += 1
        if guess != word:
            print("Hint:", get_clue(guess, word))
if guess == word:
    print("You win! Number of guesses:", tries)
else:
    print("You lose, the word was", word)
