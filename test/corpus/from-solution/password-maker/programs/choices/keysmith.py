import random
from string import ascii_letters, digits

def build(l, s, d):
    parts = random.choices(ascii_letters, k=l) + random.choices("!#$%&*+?", k=s) + random.choices(digits, k=d)
    return "".join(random.sample(parts, len(parts)))

def rate(n):
    if n < 8:
        return "Weak"
    return "Medium" if n < 12 else "Strong"

print("Hello! I'm the Keysmith.")
print("Tip: under 8 characters is weak, and 12 or more is strong.")
while True:
    l = int(input("Letters? "))
    s = int(input("Symbols? "))
    d = int(input("Digits? "))
    print(f"OK, mixing {l} letters, {s} symbols and {d} digits...")
    word = build(l, s, d)
    print(f'I came up with "{word}"')
    print(f"Size: {len(word)}")
    print(f"Verdict: {rate(len(word))}")
    print("Don't share it with anyone!")
    if input("One more? [y/n] ").lower().startswith("n"):
        break
print("Stay safe online!")
