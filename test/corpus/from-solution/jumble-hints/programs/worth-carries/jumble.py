import random
words = ["planet", "garden", "window", "basket", "monkey"]
total = 0
points = 10
print("Welcome to Word Jumble!")
while True:
    word = words[random.randrange(0, 4)]
    print("The jumble is:", "".join(random.sample(word, 6)))
    while True:
        g = input("Your guess: ")
        if g == word:
            print(f"Correct! You earn {points} points.")
            total += points
            break
        elif g == "hint":
            points -= 3
            print(f"The word starts with {word[0]}.")
        elif g == "skip":
            print(f"The word was {word}.")
            break
        else:
            print("That is not it.")
    print("Total score:", total)
    if input("Play again (y/n)? ") == "n":
        break
print("Thanks for playing!")
