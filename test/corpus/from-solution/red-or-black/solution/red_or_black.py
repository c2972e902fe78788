import random

ROUNDS = 10
RANKS = ["2", "3", "4", "5", "6", "7", "8", "9", "10", "Jack", "Queen", "King", "Ace"]
SUITS = ["Hearts", "Diamonds", "Clubs", "Spades"]


def read_guess():
    while True:
        guess = input("Red or black (r/b)? ").strip()
        if guess in ("r", "b"):
            return guess
        print("Please type r or b.")


def main():
    deck = [(rank, suit) for suit in SUITS for rank in RANKS]
    random.shuffle(deck)
    score = 0
    print("Welcome to Red or Black!")
    for number in range(1, ROUNDS + 1):
        print(f"Round {number}")
        guess = read_guess()
        rank, suit = deck.pop()
        print(f"The card is the {rank} of {suit}.")
        colour = "r" if suit in ("Hearts", "Diamonds") else "b"
        if guess == colour:
            score += 1
            print("Right!")
        else:
            print("Wrong.")
        print(f"Score: {score}")
    print(f"Final score: {score} out of {ROUNDS}")


main()
