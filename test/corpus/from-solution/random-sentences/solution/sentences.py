import random

ARTICLES = ["the", "a", "one", "some"]
NOUNS = ["boy", "girl", "dog", "town", "car"]
VERBS = ["drove", "jumped", "ran", "walked"]
PREPOSITIONS = ["to", "from", "over", "under"]

while True:
    count = int(input("How many sentences? "))
    if 1 <= count <= 6:
        break
    print("Enter a number from 1 to 6.")
dogs = 0
for number in range(1, count + 1):
    first, second = random.sample(NOUNS, 2)
    words = [random.choice(ARTICLES), first, random.choice(VERBS),
             random.choice(PREPOSITIONS), random.choice(ARTICLES), second]
    print(f"{number}. {' '.join(words).capitalize()}.")
    if "dog" in words:
        dogs += 1
print("Sentences with the dog:", dogs)
