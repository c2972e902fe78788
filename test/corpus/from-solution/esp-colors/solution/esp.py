import random

COLORS = ["red", "green", "blue", "orange", "yellow"]

print("I am thinking of red, green, blue, orange or yellow.")
right = 0
for _ in range(10):
    color = random.choice(COLORS)
    guess = input("Your guess: ").strip().lower()
    while guess not in COLORS:
        print("That is not one of the colors.")
        guess = input("Your guess: ").strip().lower()
    print(f"The computer chose {color}.")
    if guess == color:
        print("Right!")
        right += 1
    else:
        print("Wrong.")
print(f"You guessed {right} of 10 correctly.")
print("You may have ESP!" if right >= 4 else "No sign of ESP.")
