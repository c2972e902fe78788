import random
WORDS = ("planet", "garden", "window", "basket", "monkey")
print("Welcome to Word Jumble!")
total = 0
again = "y"
while again == "y":
    word = random.choice(WORDS)
    rest = word
    jumble = ""
    while rest:
        p = random.randrange(len(rest))
        jumble += rest[p]
        rest = rest[:p] + rest[p + 1:]
    print("\nThe jumble is:", jumble)
    points = 10
    guess = input("Your guess: ")
    while guess != word and guess != "skip":
        if guess == "hint":
            print("The word starts with", word[0])
            points = max(points - 3, 0)
        else:
            print("Thats not it.")
        guess = input("Your guess: ")
    if guess == word:
        print("Correct! You earn", points, "points.")
        total += points
    else:
        print("The word was", word)
    print("Total score:", total)
    again = input("Play again (y/n)? ")
print("Thanks for playing.")
