from random import choice

def hint(guess, answer):
    if guess < answer:
        print(f"{guess} is too low")
    else:
        print(f"{guess} is too high")

def main():
    answer = choice(range(1, 21))
    print("Who is playing?")
    name = input()
    print(f"Nice to meet you, {name}.")
    guesses = []
    while len(guesses) < 6:
        guesses.append(int(input(f"{name}, pick a number (1 to 20): ")))
        if guesses[-1] == answer:
            print(f"Yes, it was {answer}! Well done {name}.")
            print(f"Guesses used: {len(guesses)}")
            return
        hint(guesses[-1], answer)
    print(f"Game over. The answer was {answer}.")

main()
