import random
word = random.choice(["cat", "goat", "toad", "otter", "rat"])
found = set()
misses = 0
while misses < 5 and found != set(word):
    print("Word:", "".join(c if c in found else "-" for c in word))
    g = input("Guess a letter: ")
    if g in word:
        found.add(g)
        print("Yes, it is in the word.")
    else:
        misses += 1
        print("No, it is not in the word. Misses:", misses)
if found == set(word):
    print(f"You win! The word was {word}.")
else:
    print(f"You lose. The word was {word}.")
