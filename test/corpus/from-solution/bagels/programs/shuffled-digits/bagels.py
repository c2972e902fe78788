import random

digits = list("0123456789")
random.shuffle(digits)
while digits[0] == "0":
    random.shuffle(digits)
secret = "".join(digits[:3])

print("Welcome to Bagels! Here is what my clues mean:")
print("  Fermi  - a digit is right and in the right place")
print("  Pico   - a digit is right but in the wrong place")
print("  Bagels - no digit is right")
for n in range(1, 11):
    print("Guess #" + str(n))
    g = input("> ").strip()
    while len(g) != 3 or not g.isdigit():
        print("I need exactly three digits.")
        g = input("> ").strip()
    if g == secret:
        print("That's it! You won in", n, "guesses.")
        break
    out = []
    for i in range(3):
        if g[i] == secret[i]:
            out.append("Fermi")
        elif g[i] in secret:
            out.append("Pico")
    out.sort()
    print(" ".join(out) if out else "Bagels")
else:
    print("You ran out of guesses. The answer was", secret)
