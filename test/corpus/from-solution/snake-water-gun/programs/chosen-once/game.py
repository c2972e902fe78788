import random

computer = random.choice(["snake", "water", "gun"])
wins = 0
losses = 0
played = 0
print("Welcome to Snake Water Gun")
while played < 5:
    user = input("Choose s, w or g: ")
    if user not in ["s", "w", "g"]:
        print("Invalid choice")
        continue
    played += 1
    print("The computer picked", computer)
    if user == computer[0]:
        print("Draw")
    elif user + computer[0] in ["sw", "wg", "gs"]:
        print("You win")
        wins += 1
    else:
        print("You lose")
        losses += 1
print("You:", wins, "Computer:", losses)
if wins > losses:
    print("You are the winner")
elif wins < losses:
    print("Computer is the winner")
else:
    print("The game is a tie")
