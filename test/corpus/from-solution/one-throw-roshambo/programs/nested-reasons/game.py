import random
computer = random.choice(["rock", "paper", "scissors"])
user = input("Enter a choice (rock, paper, scissors): ")
if user != "rock" and user != "paper" and user != "scissors":
    print("Invalid input, check your spelling!")
else:
    print(f"\nYou chose {user}, computer chose {computer}.\n")
    if user == computer:
        print(f"Both players selected {user}. Its a tie!")
    elif user == "rock":
        if computer == "scissors":
            print("Rock smashes scissors! You win!")
        else:
            print("Paper covers rock! You lose.")
    elif user == "paper":
        if computer == "rock":
            print("Paper covers rock! You win!")
        else:
            print("Scissors cuts paper! You lose.")
    else:
        if computer == "paper":
            print("Scissors cuts paper! You win!")
        else:
            print("Rock smashes scissors! You lose.")
