from random import randint

def computer():
    return {1: "scissors", 2: "rock", 3: "paper"}[randint(1, 3)]

print("ROCK, PAPER, SCISSORS")
total = int(input("Rounds: "))
results = []
while len(results) < total:
    move = input("Round %d of %d - your pick: " % (len(results) + 1, total)).strip()
    if move not in ("rock", "paper", "scissors"):
        print("Invalid move")
        continue
    other = computer()
    print("Computer throws", other.capitalize())
    if move == other:
        results.append("T")
        print("Tie game")
    elif (move, other) in [("rock", "scissors"), ("paper", "rock"), ("scissors", "paper")]:
        results.append("W")
        print("You win the round")
    else:
        results.append("L")
        print("You lose the round")
    print(results.count("W"), "Wins,", results.count("L"), "Losses,", results.count("T"), "Ties")
print("Game over, thanks for playing")
