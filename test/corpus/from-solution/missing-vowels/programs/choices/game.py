import random

def play(word):
    clue = word.translate(str.maketrans("aeiou", "_____"))
    for attempt in range(2):
        answer = input(f"Complete {clue} : ").strip().lower()
        if answer == word:
            print(f"Yes! {word} is right.")
            return [3, 1][attempt]
        print(f"Nope, not {answer}.")
    print(f"Out of tries, the word is {word}.")
    return 0

print("Guess the word. First try = 3 points, second try = 1 point.")
results = []
for word in random.choices("banana pencil guitar window orange rocket".split(), k=3):
    results.append(play(word))
    print("Running total:", sum(results))
print(f"Final score: {sum(results)}/9")
print(f"Words solved: {3 - results.count(0)}/3")
