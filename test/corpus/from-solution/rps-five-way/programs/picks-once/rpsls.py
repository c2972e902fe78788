import random

wins_over = {"rock": "scissors lizard", "paper": "rock spock", "scissors": "paper lizard",
             "lizard": "paper spock", "spock": "rock scissors"}
computer = random.choice(list(wins_over.keys()))
wins = losses = ties = 0
again = "y"
while again != "n":
    move = input("Your move: ")
    print("Computer plays " + computer + ".")
    if move == computer:
        print("It is a tie.")
        ties += 1
    elif computer in wins_over.get(move, ""):
        print("You win!")
        wins += 1
    else:
        print("You lose.")
        losses += 1
    print(f"Wins: {wins}, losses: {losses}, ties: {ties}")
    again = input("Play again (y/n)? ")
print("Thanks for playing!")
