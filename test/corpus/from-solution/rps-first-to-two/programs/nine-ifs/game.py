import random
print("Welcome to Rock Paper Sissors!")
wins = 0
losses = 0
while True:
    n = input("1=rock 2=paper 3=scissors\n")
    if n != "1" and n != "2" and n != "3":
        print("thats not a option")
        continue
    bot = random.choice(["rock", "paper", "scissors"])
    print("I picked " + bot)
    if n == "1" and bot == "paper":
        print("Paper covers rock, you lose"); losses += 1
    elif n == "1" and bot == "scissors":
        print("Rock smashes scissors, you win"); wins += 1
    elif n == "2" and bot == "rock":
        print("Paper covers rock, you win"); wins += 1
    elif n == "2" and bot == "scissors":
        print("Scissors cut paper, you lose"); losses += 1
    elif n == "3" and bot == "rock":
        print("Rock smashes scissors, you lose"); losses += 1
    elif n == "3" and bot == "paper":
        print("Scissors cut paper, you win"); wins += 1
    else:
        print("Same thing, its a draw")
    print("You:", wins, " Me:", losses)
    if wins == 2:
        print("You beat me! gg")
        break
    if losses == 2:
        print("I won the game! gg")
        break
