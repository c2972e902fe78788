def translate(word):
    for i, letter in enumerate(word):
        if letter in "aeiou":
            return word + "way" if i == 0 else word[i:] + word[:i] + "ay"
    return word + "ay"


sentence = input("Enter a sentence: ").lower()
print("Pig Latin:", " ".join(translate(w) for w in sentence.split()))
