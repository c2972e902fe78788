import random

beats = {"rock": ["scissors", "lizard"], "paper": ["rock", "spock"], "scissors": ["paper", "lizard"],
         "lizard": ["paper", "spock"], "spock": ["rock", "scissors"]}
w = l = t = 0
print("Welcome to Rock, Paper, Scissors, Lizard, Spock!")
while True:
    me = input("Your move: ")
    if me not in beats:
        print("That is not a move.")
        continue
    pc = random.choice(list(beats))
    print(f"Computer plays {pc}.")
    if pc in beats[me]:
        print("You win!")
        w += 1
    elif me in beats[pc]:
        print("You lose!")
        l += 1
    else:
        print("It's a tie.")
        t += 1
    print(f"Wins: {w}, Losses: {l}, Ties: {t}")
    if input("Play again (y/n)? ") == "n":
        break
print("Thanks for playing!")
