import random

MOVES = ["rock", "paper", "scissors"]

player = input("Your move (rock, paper or scissors): ").strip()
if player not in MOVES:
    print("That is not a valid move.")
else:
    computer = random.choice(MOVES)
    print(f"The computer picks {computer}.")
    if player == computer:
        print("It is a tie.")
    elif (MOVES.index(player) - MOVES.index(computer)) % 3 == 1:
        print("You win!")
    else:
        print("You lose.")
    print("Thanks for playing.")
