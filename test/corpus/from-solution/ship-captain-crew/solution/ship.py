import random

def play_turn():
    need = [6, 5, 4]
    for roll in range(1, 4):
        dice = [random.randint(1, 6) for _ in range(2 + len(need))]
        print(f"Roll {roll}:", *dice)
        while need and need[0] in dice:
            dice.remove(need.pop(0))
        if not need:
            return sum(dice)
    return 0

print("All aboard!")
scores = []
while True:
    scores.append(play_turn())
    print("Score:", scores[-1])
    if input("Play again (y/n)? ") != "y":
        break
print("Total:", sum(scores))
print("Best:", max(scores))
