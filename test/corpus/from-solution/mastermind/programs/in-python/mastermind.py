import random


def check(secret, guess):
    rest_secret = [s for s, g in zip(secret, guess) if s != g]
    rest_guess = [g for s, g in zip(secret, guess) if s != g]
    exact = 4 - len(rest_secret)
    misplaced = 0
    for g in rest_guess:
        if g in rest_secret:
            rest_secret.remove(g)
            misplaced += 1
    return exact, misplaced


secret = ""
for _ in range(4):
    secret += str(random.randint(1, 6))

print("Let's play Mastermind!")
turn = 1
while turn <= 8:
    guess = input(f"Guess #{turn}: ").strip()
    if len(guess) != 4 or any(c not in "123456" for c in guess):
        print("That is invalid, use 4 digits from 1 to 6.")
        continue
    exact, misplaced = check(secret, guess)
    print(f"{exact} exact, {misplaced} misplaced")
    if guess == secret:
        print(f"You win! Number of guesses: {turn}")
        break
    turn += 1
else:
    print(f"Out of guesses, you lose. The secret code was {secret}")
