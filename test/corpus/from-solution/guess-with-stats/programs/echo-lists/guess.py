import random

scores = []
print("*" * 30)
print("*      GUESS MY NUMBER       *")
print("*" * 30)
while True:
    target = random.randint(1, 100)
    n = 0
    print(f"\n--- Game {len(scores) + 1} ---")
    while True:
        n += 1
        g = int(input(f"Guess #{n}: "))
        if g > target:
            print(f"{g} is too high!")
        elif g < target:
            print(f"{g} is too low!")
        else:
            break
    print(f"Correct! The number was {target}.")
    print(f"You needed {n} tries.")
    scores.append(n)
    if input("Play again (y/n)? ").lower() != "y":
        break
print(f"\nYour best game took {min(scores)} guesses.")
print(f"You played {len(scores)} game(s) and made {sum(scores)} guesses.")
print(f"That is {sum(scores) / len(scores):.2f} guesses per game.")
