import random

def tries_text(n):
    if n == 1:
        return "1 try"
    return str(n) + " tries"

print("Welcome to Guess My Number!")
history = []
play = "y"
while play == "y":
    secret = random.choice(range(1, 51))
    guesses = []
    while len(guesses) < 6 and secret not in guesses:
        if guesses:
            print("Guessed so far:", guesses)
        g = int(input("Pick a number from 1 to 50: "))
        if g not in range(1, 51):
            print("That's out of range!")
        else:
            guesses.append(g)
            if g > secret:
                print("Your guess is too high")
            elif g < secret:
                print("Your guess is too low")
    if secret in guesses:
        print("That's right! You win in", tries_text(len(guesses)))
        history.append(("won", len(guesses)))
    else:
        print("Game over, the number was", secret)
        history.append(("lost", 6))
    play = input("Play again? (y/n) ").strip().lower()

print("\n--- Summary ---")
for i, (result, n) in enumerate(history, 1):
    print(f"Round {i}: {result} ({tries_text(n)})")
print("You won", len([h for h in history if h[0] == "won"]), "out of", len(history))
