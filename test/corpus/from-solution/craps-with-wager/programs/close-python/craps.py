import random

def roll():
    a = random.randint(1, 6)
    b = random.randint(1, 6)
    print(f"You rolled {a} + {b} = {a + b}")
    return a + b

balance = 1000
print("Welcome to Craps!")
print(f"Your balance is ${balance}")
while True:
    wager = int(input("Enter your wager: "))
    if wager < 1 or wager > balance:
        print("Invalid amount.")
        continue
    first = roll()
    if first in (7, 11):
        won = True
    elif first in (2, 3, 12):
        won = False
    else:
        print("Your point is", first)
        total = roll()
        while total != first and total != 7:
            total = roll()
        won = total == first
    if won:
        print("You win!")
        balance += wager
    else:
        print("You lose!")
        balance -= wager
    print(f"Your balance is ${balance}")
    if balance == 0:
        print("You are busted!")
        break
    if input("Play again? (y/n): ") != "y":
        print(f"Final balance: ${balance}")
        break
