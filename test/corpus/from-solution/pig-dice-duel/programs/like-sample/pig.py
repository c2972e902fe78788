import random

print("Welcome to Pig!")
target = int(input("Target score: "))
you = 0
computer = 0

while you < target and computer < target:
    total = 0
    while True:
        roll = random.randint(1, 6)
        print("You rolled a", roll)
        if roll == 1:
            print("No points this turn.")
            break
        total += roll
        print("Turn total:", total)
        if input("Roll or hold (r/h)? ") == "h":
            you += total
            break
    print(f"Score: you {you}, computer {computer}")
    if you >= target:
        break

    total = 0
    while True:
        roll = random.randint(1, 6)
        print("Computer rolled a", roll)
        if roll == 1:
            print("No points this turn.")
            break
        total += roll
        print("Turn total:", total)
        if total >= 15:
            print("Computer holds.")
            computer += total
            break
    print(f"Score: you {you}, computer {computer}")

if you >= target:
    print("You win!")
else:
    print("The computer wins!")
