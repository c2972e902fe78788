import random
wins = 0
for hand in range(3):
    a = random.randint(1, 9)
    b = random.randint(1, 9)
    total = a + b
    print("Your cards:", a, b)
    print("Your total:", total)
    while total <= 18 and input("Hit or stand (h/s)? ").lower() == "h":
        c = random.randint(1, 9)
        total += c
        print(f"You draw {c}.")
        print("Your total:", total)
    if total > 18:
        print("Bust! Dealer wins.")
        continue
    dealer = 0
    while dealer < 14:
        c = random.randint(1, 9)
        dealer += c
        print(f"Dealer draws {c}.")
    print("Dealer total:", dealer)
    if dealer > 18 or dealer < total:
        print("You win.")
        wins += 1
    else:
        print("Dealer wins.")
print("You won", wins, "of 3 hands.")
