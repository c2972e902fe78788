import random

WORDS = ["candle", "camera", "castle", "market", "marble", "magnet"]
total = 0
while True:
    word = random.choice(WORDS)
    for shown in (1, 2, 3):
        print("Clue: " + word[:shown].ljust(len(word), "-"))
        if input("Your guess: ").strip().lower() == word:
            points = 40 - 10 * shown
            total += points
            print(f"Correct! You earn {points} points.")
            break
        print("Not that one.")
    else:
        print(f"The word was {word}.")
    print(f"Total: {total}")
    if input("Another word (y/n)? ").strip().lower() != "y":
        break
print(f"Final total: {total}")
