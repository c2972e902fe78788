import random
def roll():
    return [random.randint(1,6) for i in range(2)]
print("*** DICE BATTLE ***")
rounds = int(input("Enter number of rounds: "))
p_score = c_score = 0
for r in range(rounds):
    print("\nROUND", r+1)
    mine = roll()
    print("Your dice:", mine, "total =", sum(mine))
    if input("Roll again? y/n ") == "y":
        mine = roll()
        print("Your new dice:", mine, "total =", sum(mine))
    cpu = roll()
    print("Computer dice:", cpu, "total =", sum(cpu))
    if sum(mine) > sum(cpu):
        p_score += 1
        print("You take this round!")
    elif sum(mine) < sum(cpu):
        c_score += 1
        print("Computer takes this round!")
    else:
        print("Tie, no points")
    print(f"Score: you {p_score} - computer {c_score}")
print("\nGAME OVER")
print(f"You won {p_score} rounds and the computer won {c_score}")
if p_score == c_score: print("Its a draw")
elif p_score > c_score: print("You are the winner!!")
else: print("The computer is the winner")
