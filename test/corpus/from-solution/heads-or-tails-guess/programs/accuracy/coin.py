import random

names = {"h": "heads", "t": "tails"}
flips = 0
wins = 0
while True:
    call = input("Pick heads (h) or tails (t): ").lower()
    if call not in names:
        print("Invalid choice")
        continue
    result = random.choice(["heads", "tails"])
    flips += 1
    print("You picked", names[call])
    print("The coin landed on", result)
    if names[call] == result:
        print("You win!")
        wins += 1
    else:
        print("You lose!")
    if input("Flip again? (y/n): ") == "n":
        break
print(f"You flipped {flips} times and were right {wins} times.")
print(f"Accuracy: {wins / flips * 100:.1f}%")
