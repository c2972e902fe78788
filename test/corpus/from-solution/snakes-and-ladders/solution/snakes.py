import random

LADDERS = {3: 11, 8: 17, 15: 24}
SNAKES = {13: 5, 22: 10, 27: 18}

print("Welcome to the board!")
squares = {1: 0, 2: 0}
player = 1
while True:
    input(f"Player {player}, press Enter to roll: ")
    roll = random.randint(1, 6)
    print(f"You rolled {roll}.")
    square = squares[player] + roll
    if square > 30:
        print("Too far, you stay where you are.")
        square = squares[player]
    elif square in LADDERS:
        print("You climb a ladder!")
        square = LADDERS[square]
    elif square in SNAKES:
        print("You slide down a snake!")
        square = SNAKES[square]
    squares[player] = square
    print(f"Player {player} is on square {square}.")
    if square == 30:
        print(f"Player {player} wins!")
        break
    player = 3 - player
