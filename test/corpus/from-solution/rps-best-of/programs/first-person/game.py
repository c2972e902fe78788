from random import randint
print("Let's play rock paper scissors!")
n = int(input("Wins needed: "))
yours = mine = 0
while True:
    r = randint(1, 3)
    if r == 1:
        comp = "rock"
    elif r == 2:
        comp = "paper"
    else:
        comp = "scissors"
    user = input("What do you throw? ").strip().lower()
    if user != "rock" and user != "paper" and user != "scissors":
        print("I don't know what", user, "is.")
        continue
    print("I throw " + comp + "!")
    if user == comp:
        print("We tied.")
    elif (user, comp) in [("rock", "scissors"), ("paper", "rock"), ("scissors", "paper")]:
        print("You got me that time.")
        yours += 1
    else:
        print("I win that one.")
        mine += 1
    print("Your points:", yours)
    print("My points:", mine)
    if yours == n:
        print("You beat me. Good game!")
        break
    if mine == n:
        print("I won the whole match. Good game!")
        break
