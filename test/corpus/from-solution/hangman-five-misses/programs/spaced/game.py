import random
words = "tree state rose test store".split()
secret = words[random.randint(0, 4)]
tried = []
lives = 5
print("H A N G M A N")
print("The word has", len(secret), "letters")
while True:
    for ch in secret:
        print(ch if ch in tried else "*", end=" ")
    print()
    if tried:
        print("Tried so far:", ", ".join(tried))
    letter = input("Letter? ").lower()
    if letter in tried:
        print("You allready tried", letter)
        continue
    tried.append(letter)
    if letter in secret:
        print("Yes!", letter, "is in the word")
    else:
        lives = lives - 1
        print("Nope!", lives, "lives left")
    if all(ch in tried for ch in secret):
        print("You figured out", secret, "- you won!")
        break
    if lives == 0:
        print("You got hanged. It was", secret)
        break
