import random

WORDS = "apple bread chair plant stone tiger".split()


def get_guess(number):
    while True:
        text = input(f"Enter guess {number}: ").strip().lower()
        if len(text) == 5:
            return text
        print("Invalid guess. Use five letters.")


def make_hint(secret, guess):
    marks = []
    for i, letter in enumerate(guess):
        if secret[i] == letter:
            marks.append("G")
        elif letter in secret:
            marks.append("Y")
        else:
            marks.append("X")
    return " ".join(marks)


def main():
    secret = WORDS[random.randint(0, 5)]
    for number in range(1, 7):
        guess = get_guess(number)
        print("Hint:", make_hint(secret, guess))
        if guess == secret:
            print(f"You win! Guesses used: {number}")
            return
        print("Guesses left:", 6 - number)
    print(f"You lose. The word was {secret}.")


main()
