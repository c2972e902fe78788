import random
options = ["Rock", "Paper", "Scissors"]
play = "yes"
streak = 0
while play == "yes":
    random.shuffle(options)
    user = input("Rock, paper or scissors?\n").capitalize()
    print("The computer played " + options[0] + ".")
    if user + options[0] in ("RockScissors", "PaperRock", "ScissorsPaper"):
        print("You beat the computer!")
        streak += 1
        if streak > 1:
            print(streak, "in a row!")
    else:
        streak = 0
        print("It is a draw." if user == options[0] else "The computer beat you!")
    play = input("Another round? (yes/no)\n")
