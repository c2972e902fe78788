import random
score = {"Player": 0, "Computer": 0}
print("Best of 5. Highest total takes the round.")
while 3 not in score.values():
    input("\n[enter] ")
    totals = {}
    for who in score:
        dice = random.choices([1, 2, 3, 4, 5, 6], k=2)
        totals[who] = sum(dice)
        print(who, "rolls", dice[0], "&", dice[1], "->", sum(dice))
    if totals["Player"] == totals["Computer"]:
        print("Nobody wins")
    else:
        best = max(totals, key=totals.get)
        score[best] += 1
        print(best, "takes the round")
print("Final:", score["Player"], "to", score["Computer"])
print(best, "wins the game!")
if 0 in score.values():
    print("A clean sweep!")
