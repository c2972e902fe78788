import random

NAMES = ["rock", "paper", "scissors"]
you = computer = 0
for _ in range(3):
    move = int(input("Enter 1 for rock, 2 for paper, 3 for scissors: "))
    pick = random.randint(1, 3)
    print(f"The computer chose {NAMES[pick - 1]}.")
    if move == pick:
        print("The round is a tie.")
    elif (move - pick) % 3 == 1:
        print("You win the round.")
        you += 1
    else:
        print("The computer wins the round.")
        computer += 1
print(f"You: {you}, Computer: {computer}")
if you > computer:
    print("You win the match!")
elif computer > you:
    print("The computer wins the match!")
else:
    print("The match is a draw.")
