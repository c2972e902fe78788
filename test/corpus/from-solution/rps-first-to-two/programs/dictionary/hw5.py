import random
moves = {1: "rock", 2: "paper", 3: "scissors"}
beats = {"rock": "scissors", "paper": "rock", "scissors": "paper"}
s = {"wins": 0, "losses": 0, "ties": 0}
print("=" * 20 + "\n  R P S\n" + "=" * 20)
while s["wins"] < 2 and s["losses"] < 2:
    k = int(input("Pick rock(1) paper(2) scissors(3) >> "))
    if k in moves:
        enemy = moves[random.randrange(3) + 1]
        print(moves[k], "vs the computer's", enemy)
        if beats[moves[k]] == enemy:
            s["wins"] += 1
            print("You won this one!")
        elif beats[enemy] == moves[k]:
            s["losses"] += 1
            print("You lost this one!")
        else:
            s["ties"] += 1
            print("It's a tie!")
        print("Wins: {wins}  Losses: {losses}  Ties: {ties}".format(**s))
    else:
        print("Only 1, 2 or 3 please")
print("Match won :)" if s["wins"] == 2 else "Match lost :(")
