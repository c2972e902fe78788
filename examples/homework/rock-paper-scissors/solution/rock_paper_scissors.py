import random

BEATS = {"rock": "scissors", "paper": "rock", "scissors": "paper"}
WINS_NEEDED = 3


def ask_move():
    while True:
        move = input("Your move (rock, paper or scissors): ").lower()
        if move in BEATS:
            return move
        print("That is not a move.")


def main():
    print(f"First to {WINS_NEEDED} wins takes the match.")
    player_wins = computer_wins = 0
    while max(player_wins, computer_wins) < WINS_NEEDED:
        move = ask_move()
        reply = random.choice(list(BEATS))
        print(f"The computer plays {reply}.")
        if move == reply:
            print("This round is a tie.")
        elif BEATS[move] == reply:
            print("You win this round.")
            player_wins += 1
        else:
            print("You lose this round.")
            computer_wins += 1
        print(f"Score: you {player_wins}, computer {computer_wins}")
    print("The match is yours!" if player_wins == WINS_NEEDED else "The computer takes the match.")
    print("Come back soon.")


main()
