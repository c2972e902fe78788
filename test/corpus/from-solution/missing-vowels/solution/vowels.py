import random

WORDS = ["banana", "pencil", "guitar", "window", "orange", "rocket"]
score = solved = 0
print("Fill in the vowels!")
for _ in range(3):
    word = random.choice(WORDS)
    print("Word:", "".join("_" if c in "aeiou" else c for c in word))
    for points in (3, 1):
        if input("Your guess: ").strip().lower() == word:
            print("Right!")
            score += points
            solved += 1
            break
        print("Wrong.")
    else:
        print("The word was", word)
    print("Score:", score)
print("Final score:", score)
print("Words solved:", solved)
