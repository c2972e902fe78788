from random import random, choice
print("Hello and welcome to Heads or Tails!")
print("Right = +1 token, wrong = -1 token. You start with 3.")
stash = 3
seen = []
while stash:
    call = input("\nYour call (h, t, q): ").lower()
    if call == "q":
        break
    print(choice(["Up it goes...", "It's spinning...", "Here we go..."]))
    seen.append("Heads" if random() > .5 else "Tails")
    print("***", seen[-1], "***")
    hit = seen[-1][0].lower() == call
    stash += 1 if hit else -1
    print("Lucky you!" if hit else "Too bad!", "Your tokens:", stash)
print("\nWe flipped", len(seen), "coins and you ended with", stash, "tokens.")
print("Thanks for playing!")
