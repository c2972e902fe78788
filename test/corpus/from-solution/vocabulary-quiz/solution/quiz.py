import random

WORDS = {"dog": "perro", "cat": "gato", "house": "casa", "book": "libro", "water": "agua",
         "milk": "leche", "sun": "sol", "moon": "luna", "table": "mesa", "cheese": "queso"}

print("Spanish quiz")
missed = []
for word in random.sample(list(WORDS), 5):
    if input(f"Translate {word}: ").strip().lower() == WORDS[word]:
        print("Correct!")
    else:
        print(f"Wrong. The answer is {WORDS[word]}.")
        missed.append(word)
print(f"Score: {5 - len(missed)} out of 5")
print("Missed words: " + ", ".join(missed) if missed else "No missed words.")
