import random

beats = {"rock": "scissors", "paper": "rock", "scissors": "paper"}
short = {"r": "rock", "p": "paper", "s": "scissors"}

print("Welcome to Rock Paper Scissors!")
n = int(input("How many wins to take the match? "))
while not 1 <= n <= 5:
    n = int(input("Invalid. Enter a number from 1 to 5: "))

player = computer = ties = rounds = 0
while n not in (player, computer):
    move = input("rock, paper or scissors? ").strip().lower()
    move = short.get(move, move)
    if move not in beats:
        print("Sorry, that isn't a move.")
        continue
    rounds += 1
    other = random.choice(list(beats))
    print("Computer:", other.capitalize())
    if beats[move] == other:
        player += 1
        print("You win!")
    elif beats[other] == move:
        computer += 1
        print("Computer wins!")
    else:
        ties += 1
        print("Tie game!")
    print(f"You {player} : {computer} Computer")

winner = "You win" if player == n else "Computer wins"
print(f"{winner} the match {max(player, computer)}-{min(player, computer)}")
print(f"{rounds} rounds played, {ties} tied")
