import random
options = ["crane", "crate", "grape", "trace", "brave", "slate", "plant", "stone"]
copy = options[:]
random.shuffle(copy)
target = copy[0]
print("Can you crack the code? You get 4 tries.")
print("After a miss I tell you how many letters are in the right spot.")
for w in sorted(options):
    print(w.upper())
for left in range(4, 0, -1):
    print("Tries left:", left)
    word = input("Try a word: ").lower()
    while word not in options:
        word = input(f"Not on the list! Still {left} left. Try a word: ").lower()
    if word == target:
        print("Yes!! You cracked it, access granted.")
        quit()
    score = len([i for i in range(5) if word[i] == target[i]])
    print("Nope, denied.")
    print(score, "letter matches" if score == 1 else "letters match")
print("Locked out! The word you wanted was", target.upper() + ".")
print("Better luck next time.")
