import random

secret = random.randint(1, 30)
coins = 12
while coins > 0:
    guess = int(input("Your guess: "))
    if not 1 <= guess <= 30:
        print("Out of range.")
        continue
    if guess == secret:
        print(f"Correct! You keep {coins} coins.")
        break
    print("Too high." if guess > secret else "Too low.")
    coins = max(0, coins - (3 if guess > secret else 2))
    print(f"Coins left: {coins}")
else:
    print(f"Out of coins. The number was {secret}.")
