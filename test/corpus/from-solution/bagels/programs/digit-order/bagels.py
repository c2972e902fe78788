import random
secret = str(random.randint(100, 999))
while len(set(secret)) < 3:
    secret = str(random.randint(100, 999))
count = 0
print("Guess my number!")
while count < 10:
    guess = input("Enter guess: ").strip()
    if not 100 <= int(guess) <= 999:
        print("Has to be three digits.")
        continue
    count += 1
    if guess == secret:
        print("You won! Total guesses:", count)
        break
    clue = ""
    for i in range(3):
        if guess[i] == secret[i]:
            clue += "Fermi "
        elif guess[i] in secret:
            clue += "Pico "
    print(clue or "Bagels")
else:
    print("You lost, the secret was", secret)
