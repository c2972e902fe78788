import random
words = ["cat", "cot", "cog", "dog", "dot", "hat", "hot", "hog"]
goals = {"cat": "dog", "hat": "cot", "dot": "hog"}

def distance(a, b):
    return len([i for i in range(3) if a[i] != b[i]])

print("##### WORD LADDER #####")
print("Allowed words:", ", ".join(words))
word = random.choice(list(goals))
target = goals[word]
print("Starting word:", word)
print("Target word:", target)
history = [word]
tries = 0
while word != target and tries < 8:
    tries += 1
    new = input(f"Try {tries}: what comes after '{word}'? ").strip().lower()
    if new not in words:
        print("Not a valid word!")
    elif distance(new, word) == 1:
        word = new
        history.append(new)
    else:
        print("You have to change one letter, no more and no less.")
print("Well done, you made it!" if word == target else "Too bad, no tries left.")
print("Here is your ladder:")
for h in history:
    print("  |", h, "|")
print("Number of steps:", len(history) - 1)
