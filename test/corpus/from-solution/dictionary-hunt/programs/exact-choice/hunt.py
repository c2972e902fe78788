import random
secret = random.choice("bake bark cake card lake lark mark ward".split())
for n in range(1, 5):
    g = input(f"Guess {n}: ")
    if g == secret:
        print(f"You found it in {n} guesses!")
        break
    print("The secret comes", "before" if secret < g else "after", g + ".")
    print("Letters in place:", sum(a == b for a, b in zip(g, secret)))
    if n == 2:
        print(f"It ends with {secret[-1]}.")
else:
    print(f"Out of guesses. The word was {secret}.")
