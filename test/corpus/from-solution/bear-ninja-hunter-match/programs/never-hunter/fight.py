import random

options = ["bear", "ninja", "hunter"]
player_score = 0
comp_score = 0

needed = int(input("How many wins for the match: "))
while needed not in [1,2,3]:
    needed = int(input("Invalid! How many wins for the match: "))

while player_score < needed and comp_score < needed:
    player = input("Choose b, n or h: ").lower()
    while player not in ["b","n","h"]:
        player = input("Invalid! Choose b, n or h: ").lower()
    comp = options[random.randrange(0,2)]
    print("Computer picks", comp)
    if player == comp[0]:
        print("It's a tie")
    elif player + comp[0] in ["bn", "nh", "hb"]:
        print("You win this round")
        player_score += 1
    else:
        print("Computer wins this round")
        comp_score += 1
    print(f"You {player_score} : {comp_score} Computer")

if player_score > comp_score:
    print("You won the match!")
else:
    print("The computer won the match!")
