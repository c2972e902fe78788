import random
user_score = 0
comp_score = 0

def game():
    global user_score, comp_score
    rounds = int(input("How many rounds?\n"))
    for i in range(rounds):
        choice = input("Odd or even?\n")
        n = int(input("How many fingers?\n"))
        while n > 5 or n < 0:
            print("Only 0 to 5!")
            n = int(input("How many fingers?\n"))
        c = random.randint(0, 5)
        result = "even" if (n + c) % 2 == 0 else "odd"
        print("Computer shows", c)
        print("Total is", n + c, "so", result)
        if choice == result:
            user_score += 1
            print("You win the round 👍")
        else:
            comp_score += 1
            print("Computer wins the round 👎")
        print("You:", user_score, " Computer:", comp_score)
    if user_score > comp_score:
        print("You win the match")
    elif user_score < comp_score:
        print("Computer wins the match")
    else:
        print("Tie")
    if input("Play again?\n") == "y":
        game()

game()
