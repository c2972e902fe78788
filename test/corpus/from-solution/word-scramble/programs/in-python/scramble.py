import random

WORDS = ["planet", "garden", "bridge", "monkey", "castle"]
results = []

print("Let's play Word Scramble!")
while True:
    word = random.choice(WORDS)
    letters = list(word)
    random.shuffle(letters)
    print("Unscramble this:", "".join(letters))

    earned = 0
    for worth in [3, 2, 1]:
        guess = input("Guess: ").strip().lower()
        if guess == word:
            earned = worth
            print(f"Correct! You get {earned} point(s).")
            break
        elif worth > 1:
            print(f"Wrong, {worth - 1} tries left.")
    else:
        print(f"You ran out of tries. The word was {word}.")
    results.append(earned)

    if input("Do you want to play again? (y/n) ").strip().lower() != "y":
        break

print("Total points:", sum(results))
print("Number of rounds:", len(results))
