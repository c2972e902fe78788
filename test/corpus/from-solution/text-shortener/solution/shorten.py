SHORT = {"and": "&", "you": "u", "are": "r"}


def shorten(word):
    if word in SHORT:
        return SHORT[word]
    return word[0] + "".join(c for c in word[1:] if c not in "aeiouAEIOU")


count = total = 0
while (text := input("Message (or quit): ")) != "quit":
    short = " ".join(shorten(word) for word in text.split())
    print("Short:", short)
    print("Characters saved:", len(text) - len(short))
    count += 1
    total += len(text) - len(short)
print("Messages:", count)
print("Total saved:", total)
