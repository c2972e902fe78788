import random
things = ["rock", "paper", "scissors"]
beats = {"rock": "scissors", "paper": "rock", "scissors": "paper"}
verb = {"rock": "smashes", "paper": "covers", "scissors": "cut"}
wins = losses = 0
print("Rock... Paper... Scissors... SHOOT!")
for i in range(3):
    mine = things[int(input("rock(1) paper(2) or scissors(3)? ")) - 1]
    bot = random.choice(things)
    print("I picked", bot)
    if mine == bot:
        print("Same thing, so we tie.")
    elif beats[mine] == bot:
        print(mine, verb[mine], bot + ", you win!")
        wins += 1
    else:
        print(bot, verb[bot], mine + ", you lose!")
        losses += 1
print("You won", wins, "and I won", losses)
if wins == losses:
    print("Overall it's a tie.")
elif wins > losses:
    print("You beat me overall!")
else:
    print("I beat you overall!")
