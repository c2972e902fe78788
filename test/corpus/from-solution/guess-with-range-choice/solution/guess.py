import random

again = "y"
while again == "y":
    bound = int(input("Enter the upper bound: "))
    secret = random.randint(1, bound)
    tries = 0
    while True:
        guess = int(input("Your guess: "))
        tries += 1
        if guess > secret:
            print("Too high.")
        elif guess < secret:
            print("Too low.")
        else:
            break
    print(f"Correct! You needed {tries} tries.")
    again = input("Play again (y/n)? ")
print("Thanks for playing!")
