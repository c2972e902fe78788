import random
WORDS = ("planet", "plants", "pencil", "pepper", "garden", "garlic")
word = random.choice(WORDS)
print("""
   Welcome to Guess The Word!
 You have 4 tries. Each miss shows one more letter.
""")
score = 0
for i in range(1, 5):
    print("Hint:", word[:i] + "-" * (len(word) - i))
    guess = input(f"Try {i}/4: ").lower().strip()
    if guess == word:
        print("That's it! The word is", word)
        score = [40, 30, 20, 10][i - 1]
        break
    print("Sorry, that's not it.")
else:
    print("Out of tries! The word was", word)
print("Your score:", score)
print("Thanks for playing.")
