import random
tokens = 3
flips = 0
while tokens > 0:
    call = input("Heads, tails or quit (h/t/q)? ")
    if call == "q":
        break
    side = random.choice(["heads", "tails"])
    flips += 1
    print(f"The coin shows {side}.")
    if call == side[0]:
        tokens += 1
        print("You win a token. Tokens:", tokens)
    else:
        tokens -= 1
        print("You lose a token. Tokens:", tokens)
print(f"After {flips} flips you have {tokens} tokens.")
