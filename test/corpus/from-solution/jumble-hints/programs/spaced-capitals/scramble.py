import random

def play(n):
    secret = random.choice(["planet", "garden", "window", "basket", "monkey"])
    print(f"----- Round {n} -----")
    print("Unscramble this:  " + " ".join(random.sample(secret, len(secret))).upper())
    value = 10
    while True:
        a = input("answer (or hint / skip) > ").strip().lower()
        if a == secret:
            print(f"You got it!! +{value} pts")
            return value
        if a == "skip":
            print(f"Giving up? It was {secret.upper()}")
            return 0
        if a == "hint":
            value = value - 3 if value >= 3 else 0
            print(f"First letter is {secret[0].upper()}. This word is now worth {value}")
        else:
            print("Nope, try agian")

print("*** SCRAMBLE ***\nEach word is 10 points, hints cost 3")
score = 0
n = 1
while True:
    score += play(n)
    print(f"You have {score} pts")
    if input("Another word? y/n ") != "y":
        break
    n += 1
print("Final score", score)
