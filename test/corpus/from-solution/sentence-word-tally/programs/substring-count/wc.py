sentence = input("Enter a sentence: ").lower()
words = [w.strip(".,!?") for w in sentence.split()]
seen = []
for w in words:
    if w not in seen:
        seen.append(w)
        print(w + ":", sentence.count(w))
print("Total words:", len(words))
