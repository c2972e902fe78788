import random

def name(n):
    if n == 0:
        return "scissors"
    if n == 1:
        return "rock"
    return "paper"

user_score = 0
cpu_score = 0
while user_score < 3 or cpu_score < 3:
    user = int(input("scissors (0), rock (1), paper (2): "))
    if user < 0 or user > 2:
        print("Wrong number, try again")
    else:
        cpu = random.randrange(3)
        print("Computer plays", name(cpu), "and you play", name(user))
        if user == cpu:
            print("Draw")
        elif (cpu + 1) % 3 == user:
            print("You win")
            user_score += 1
        else:
            print("You lose")
            cpu_score += 1
        print("Score: you", user_score, "computer", cpu_score)
if user_score > cpu_score:
    print("You won the match")
else:
    print("Computer won the match")
