from random import randint

def name(n):
    return ["Rock", "Paper", "Scissors"][n - 1]

history = []
p = -1
while p != 0:
    print("Choose your weapon! 1-Rock 2-Paper 3-Scissors 0-Run away")
    p = int(input())
    if p != 0:
        c = randint(1, 3)
        print(f"{name(p)} (you) vs {name(c)} (computer)")
        if (p, c) in [(1, 3), (2, 1), (3, 2)]:
            history.append("won")
        elif p == c:
            history.append("tied")
        else:
            history.append("lost")
        print("You", history[-1], "this round")
print("Games played:", len(history))
for r in ["tied", "won", "lost"]:
    print("Games " + r + ":", history.count(r))
