import random


def spin():
    return random.randint(1, 6)


def hint(dial, guess, secret):
    if guess < secret:
        print(f"{dial} dial: go higher.")
    elif guess > secret:
        print(f"{dial} dial: go lower.")
    else:
        print(f"{dial} dial: correct.")


left, right = spin(), spin()
print("You have four tries to crack the safe.")
tries = 0
while tries < 4:
    a, b = map(int, input("Set the dials (left right): ").split())
    if not (1 <= a <= 6 and 1 <= b <= 6):
        print("The dials only go from 1 to 6.")
        continue
    tries += 1
    if (a, b) == (left, right):
        print("The safe opens!")
        print("Tries used:", tries)
        break
    hint("Left", a, left)
    hint("Right", b, right)
else:
    print("The alarm goes off!")
    print(f"The combination was {left} {right}.")
