import random

def roll():
    d1 = random.randint(1, 6)
    d2 = random.randint(1, 6)
    print(f"Dice: [{d1}] [{d2}]  Sum: {d1 + d2}")
    return d1 + d2

def play():
    total = roll()
    if total in (7, 11):
        print("A natural! You win!")
    elif total in (2, 3, 12):
        print("Craps! You lose!")
    else:
        point = total
        print(f"Your point is {point}. Roll it again before a 7.")
        while True:
            total = roll()
            if total == point:
                print("You made your point! You win!")
                return
            if total == 7:
                print("Seven out! You lose!")
                return

play()
while input("Play again? (y/n): ").lower() == "y":
    print()
    play()
