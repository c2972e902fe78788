import random

def likeness(a, b):
    count = 0
    for i in range(len(a)):
        if a[i] == b[i]:
            count += 1
    return count

words = ["CRANE", "CRATE", "GRAPE", "TRACE", "BRAVE", "SLATE", "PLANT", "STONE"]
password = words[random.randint(0, len(words) - 1)]
tried = []
won = False
while len(tried) < 4 and not won:
    print("\nWords:", ", ".join(words))
    if tried:
        print("Already tried:", ", ".join(tried))
    print("Attempts remaining:", 4 - len(tried))
    guess = input("What's your guess? ").upper()
    if guess not in words:
        print("Pick a word from the list please.")
    elif guess == password:
        won = True
    else:
        tried.append(guess)
        print("Denied! Likeness =", likeness(guess, password))
if won:
    print("Access granted, well done!")
    print("Guesses used:", len(tried) + 1)
else:
    print("Out of attempts, the terminal locks.")
    print("The password was", password)
