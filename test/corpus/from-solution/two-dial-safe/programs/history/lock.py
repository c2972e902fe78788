import random
combo = random.choices([1, 2, 3, 4, 5, 6], k=2)
guesses = []
while len(guesses) < 4 and combo not in guesses:
    guess = [int(x) for x in input("Guess both dials, with a space between: ").split()]
    if min(guess) < 1 or max(guess) > 6:
        print("Each dial is 1-6. Free retry!")
        continue
    guesses.append(guess)
    if guess != combo:
        for side, g, c in zip(["left", "right"], guess, combo):
            if c > g:
                print(f"The {side} dial is higher than {g}")
            elif c < g:
                print(f"The {side} dial is lower than {g}")
            else:
                print(f"The {side} dial is exactly {g}")
if combo in guesses:
    print(f"You opened the safe! Guesses needed: {len(guesses)}")
else:
    print("Alarm!! You got caught.")
    print(f"The combo was {combo}")
print("Thanks for playing")
