import random
print("Welcome to the Races!")
bet = int(input("Which horse do you bet on (1-4)? "))
while bet < 1 or bet > 4:
    print("There is no such horse")
    bet = int(input("Which horse do you bet on (1-4)? "))
horses = [0, 0, 0, 0]
r = 0
while max(horses) < 15:
    r += 1
    print("\nRound", r)
    for i in range(4):
        horses[i] += random.randint(1, 3)
        print("Horse " + str(i + 1) + ":", "=" * horses[i], horses[i])
winner = horses.index(max(horses)) + 1
print("Horse", winner, "wins the race!")
if winner == bet:
    print("You won your bet!")
else:
    print("You lost your bet.")
