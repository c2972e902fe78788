import random

RANKS = ["2", "3", "4", "5", "6", "7", "8", "9", "10", "Jack", "Queen", "King", "Ace"]
SUITS = ["Clubs", "Diamonds", "Hearts", "Spades"]


def deal():
    """Return a random card's strength and its name."""
    rank = random.randrange(len(RANKS))
    suit = random.randrange(len(SUITS))
    return rank, f"{RANKS[rank]} of {SUITS[suit]}"


def main():
    rounds = int(input("How many rounds? "))
    while rounds < 1:
        print("You must play at least 1 round.")
        rounds = int(input("How many rounds? "))

    wins = losses = ties = 0
    for number in range(1, rounds + 1):
        player, player_name = deal()
        computer, computer_name = deal()
        print("Round", number)
        print("Your card:", player_name)
        print("Computer's card:", computer_name)
        if player > computer:
            print("You win the round.")
            wins += 1
        elif computer > player:
            print("The computer wins the round.")
            losses += 1
        else:
            print("This one is a tie.")
            ties += 1

    print("Your wins:", wins)
    print("Computer wins:", losses)
    print("Ties:", ties)
    if wins > losses:
        print("You win the game!")
    elif losses > wins:
        print("The computer wins the game!")
    else:
        print("The game is a draw.")
    print("Thanks for playing.")


main()
