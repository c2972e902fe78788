import random
print("""GOING TO BOSTON
Throw 3 dice, then 2, then 1, and keep the best each time.
Highest total takes the round.""")
while True:
    rounds = int(input("Rounds to play (1-4) > "))
    if rounds in range(1, 5):
        break
    print("Oops, not in range.")
wins = {"Player": 0, "Computer": 0, "Tie": 0}
for r in range(rounds):
    input("Press enter to continue...")
    score = {}
    for who in ["Player", "Computer"]:
        score[who] = 0
        for k in [3, 2, 1]:
            throw = random.choices(range(1, 7), k=k)
            score[who] += max(throw)
            print(who, "dice:", ", ".join(map(str, throw)), "| kept:", max(throw))
        print(who, "score:", score[who])
    if score["Player"] == score["Computer"]:
        wins["Tie"] += 1
        print("This round is tied")
    else:
        best = max(score, key=score.get)
        wins[best] += 1
        print("Round winner:", best)
print("Player wins:", wins["Player"])
print("Computer wins:", wins["Computer"])
print("Ties:", wins["Tie"])
if wins["Player"] > wins["Computer"]:
    print("Match winner: Player")
elif wins["Player"] < wins["Computer"]:
    print("Match winner: Computer")
else:
    print("The match ends in a draw")
