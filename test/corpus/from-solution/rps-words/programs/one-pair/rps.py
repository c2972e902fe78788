import random
again = "yes"
while again == "yes":
    p = input("rock, paper, scissors: ")
    c = random.choice(["rock", "paper", "scissors"])
    print("Computer went with", c)
    if p == c:
        print("Tie")
    elif p == "rock" and c == "scissors" or p == "paper" and c == "rock" or p == "scissor" and c == "paper":
        print("You win")
    else:
        print("You lose")
    again = input("play again? (yes/no) ")
