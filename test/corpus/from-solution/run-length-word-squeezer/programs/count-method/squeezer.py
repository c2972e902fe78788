word = input("Enter a word: ")
new = ""
last = ""
for ch in word:
    if ch != last:
        new += ch + str(word.count(ch))
    last = ch
print("Encoded:", new)
if len(new) < len(word):
    print("The encoding is shorter")
elif len(new) == len(word):
    print("The encoding is the same length")
else:
    print("The encoding is longer")
