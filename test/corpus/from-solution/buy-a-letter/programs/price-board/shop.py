import random
WORDS = ["apple", "lemon", "melon", "peach", "banana"]
secret = WORDS[random.randint(0, len(WORDS) - 1)]
blanks = ["_"] * len(secret)
purse = 10
mine = set()
print("Welcome to the Letter Shop! My word has", len(secret), "letters.")
while "_" in blanks and purse:
    print("\nvowel 2 | consonant 1 | wrong word 3")
    print(*blanks)
    print("Bought so far:", ", ".join(sorted(mine)) or "nothing")
    t = input(f"You have {purse} coins. What will it be? ").strip()
    cost = 0
    if t == secret: blanks = list(secret)
    elif len(t) != 1:
        print("Sorry, it isn't", t)
        cost = 3
    elif t in mine: print("You own that letter, no charge.")
    else:
        mine.add(t)
        cost = 1 + (t in "aeiou")
        for i, ch in enumerate(secret):
            if ch == t: blanks[i] = t
        print(f"Good buy, {secret.count(t)} of those!" if t in secret else "Bad luck, none of those.")
    purse = max(0, purse - cost)
if "_" in blanks: print("No more coins, you lose. It was", secret)
else: print(f"You got it, {secret}! You keep {purse} coins.")
