import random

MAX_GUESSES = 8


def read_guess():
    while True:
        guess = input("Enter your guess: ").strip()
        if len(guess) == 4 and len(set(guess)) == 4:
            return guess
        print("Invalid guess. Use 4 different digits.")


def main():
    code = "".join(random.sample("123456", 4))
    print("Cows and Bulls")
    print("I have a code of 4 different digits from 1 to 6. You have 8 guesses.")
    for used in range(1, MAX_GUESSES + 1):
        guess = read_guess()
        if guess == code:
            print(f"You win! Guesses used: {used}")
            return
        bulls = sum(g == c for g, c in zip(guess, code))
        cows = sum(g in code for g in guess) - bulls
        print(f"Bulls: {bulls}, Cows: {cows}")
    print(f"You lose. The code was {code}.")


main()
