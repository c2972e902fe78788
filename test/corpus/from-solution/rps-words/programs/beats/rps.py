import random
beats = {"rock": "scissors", "paper": "rock", "scissors": "paper"}
while True:
    me = input("whats your pick? ").lower()
    if me not in beats:
        print("check your spelling lol")
        continue
    bot = random.choice(list(beats))
    print("Rock... Paper... Scissors... SHOOT!")
    print(me, "vs", bot)
    if me == bot:
        print("great minds think alike, tie")
    elif beats[me] == bot:
        print("you win :D")
    else:
        print("you lose :(")
    if input("play again? (yes/no) ") != "yes":
        break
print("bye")
