from random import randint

WORDS = "apple letter street pasta teapot parrot".split()

def gallows(wrong):
    parts = ["O", "|", "/", "\\", "/", "\\"]
    p = parts[:wrong] + [" "] * (6 - wrong)
    print("  +---+")
    print("  |   " + p[0])
    print("  |  " + p[2] + p[1] + p[3])
    print("  |  " + p[4] + " " + p[5])
    print("=====")

def play():
    secret = WORDS[randint(0, 5)]
    tried = set()
    wrong = 0
    print("H A N G M A N")
    while True:
        gallows(wrong)
        print(" ".join(c if c in tried else "_" for c in secret))
        print(f"You have {6 - wrong} lives remaining")
        g = input("Your letter? ").strip().lower()
        if g in tried:
            print(f"You tried '{g}' before, pick another")
            continue
        tried.add(g)
        if g in secret:
            print(f"Yes! '{g}' is in the word")
        else:
            print(f"Nope, no '{g}' in the word")
            wrong += 1
        if set(secret) <= tried:
            print(f"You won, the secret word is {secret}!")
            return
        if wrong == 6:
            gallows(wrong)
            print(f"You got hanged and lost! The secret word was {secret}")
            return

if __name__ == "__main__":
    play()
