import random

rounds = int(input("How many rounds (1-6)? "))
while not 1 <= rounds <= 6:
    print("Invalid number.")
    rounds = int(input("How many rounds (1-6)? "))
wins = losses = ties = 0
for _ in range(rounds):
    player, computer = random.randint(1, 6), random.randint(1, 6)
    print("You rolled", player)
    print("Computer rolled", computer)
    if player > computer:
        wins += 1
        print("You win the round.")
    elif computer > player:
        losses += 1
        print("Computer wins the round.")
    else:
        ties += 1
        print("Tie.")
print("Your wins:", wins)
print("Computer wins:", losses)
print("Ties:", ties)
if wins > losses:
    print("You are the champion!")
elif losses > wins:
    print("The computer is the champion!")
else:
    print("No champion.")
