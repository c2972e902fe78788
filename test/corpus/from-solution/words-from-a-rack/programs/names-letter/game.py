print("Make words out of the letters in PAINTERS. Type done to give up.")
words = {}
def missing(word):
    left = list("painters")
    for ch in word:
        if ch not in left:
            return ch
        left.remove(ch)
    return ""
while True:
    word = input("Enter a word: ").strip().lower()
    if word == "done":
        break
    elif len(word) < 3:
        print("Thats to short!")
    elif missing(word):
        print("Sorry, there is no", missing(word), "left in the rack")
    elif word in words:
        print("You said that one before!")
    else:
        words[word] = len(word)
        if len(word) > 5:
            print("Long word bonus!")
            words[word] += 5
        print("Good one! You get", words[word], "points")
        if len(words) == 5:
            break
print("You found", len(words), "words:", ", ".join(words))
print("Altogether you got", sum(words.values()), "points")
