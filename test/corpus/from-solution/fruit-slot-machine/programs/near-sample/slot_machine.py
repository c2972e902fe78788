import random

symbols = ["Cherry", "Orange", "Plum", "Bell", "Melon", "Bar"]
balance = 50
total_bet = 0
total_won = 0

print("Welcome to the Slot Machine!")
print(f"Balance: ${balance}")
while True:
    bet = int(input("Enter your bet: $"))
    if bet <= 0 or bet > balance:
        print("Invalid bet, try again.")
        continue
    a = random.choice(symbols)
    b = random.choice(symbols)
    c = random.choice(symbols)
    print(a, b, c)
    if a == b == c:
        won = bet * 10
        print(f"All three match! You win ${won}")
    elif a == b or a == c or b == c:
        won = bet * 2
        print(f"Two match! You win ${won}")
    else:
        won = 0
        print("No match. You win $0")
    balance = balance - bet + won
    total_bet += bet
    total_won += won
    print(f"Balance: ${balance}")
    if balance == 0:
        print("You're out of money!")
        break
    if input("Play again? (y/n) ") == "n":
        break
print(f"Total bet: ${total_bet}")
print(f"Total won: ${total_won}")
print("Goodbye!")
