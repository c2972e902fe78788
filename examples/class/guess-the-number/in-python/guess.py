from random import randint

number = randint(1, 100)
print("I have picked a number from 1 to 100. You have 7 tries.")

for tries in range(1, 8):
    guess = int(input("Your guess: "))
    if guess < number:
        print("Too low.")
    elif guess > number:
        print("Too high.")
    else:
        print("Correct! Tries used:", tries)
        break
else:
    print(f"Out of tries. The number was {number}.")
