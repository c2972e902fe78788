import random

WORDS = "crane plant house brick storm lemon tiger cloud".split()
answer = random.choice(WORDS)
history = []

def check(word):
    out = ""
    for a, b in zip(word, answer):
        if a == b: out += "G"
        elif a in answer: out += "Y"
        else: out += "-"
    return out

print("W O R D L E (sort of)")
won = False
while len(history) < 5 and not won:
    g = input("> ").lower().strip()
    if len(g) != 5:
        print("5 letters only pls")
        continue
    history.append(g)
    print("=============")
    for h in history:
        print(h.upper(), "|", check(h))
    print("=============")
    if g == answer:
        won = True

if won == True:
    print("You won in {}/5".format(len(history)))
else:
    print("You lost, it was " + answer.upper())
