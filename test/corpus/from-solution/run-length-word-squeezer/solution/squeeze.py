from itertools import groupby

print("Word squeezer")
word = input("Enter a word: ").strip()
encoded = "".join(f"{letter}{len(list(run))}" for letter, run in groupby(word))

print("Encoded:", encoded)
if len(encoded) < len(word):
    print("The encoding is shorter.")
elif len(encoded) > len(word):
    print("The encoding is longer.")
else:
    print("The encoding is the same length.")
