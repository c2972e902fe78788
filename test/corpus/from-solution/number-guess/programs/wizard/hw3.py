from random import randrange

def game():
    magic = randrange(100) + 1
    print("The wizard has hidden a number from 1 to 100...")
    t = 1
    while True:
        print("Speak thy guess, mortal")
        g = int(input())
        if g == magic:
            return t
        print(f"Ha! {g} is too {'small' if g < magic else 'large'}.")
        t += 1

while True:
    print(f"Curses! You found it after {game()} guesses.")
    a = ""
    while a not in ("y", "n"):
        a = input("Dare to play again? (y/n)\n").strip().lower()
    if a == "n":
        print("The wizard vanishes. *poof*")
        break
