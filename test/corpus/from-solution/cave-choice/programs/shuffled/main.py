import random
chased = ["The dragon spits fire and you run for it!", "A hungry dragon chases you down the hill!", "Yikes!! The dragon chases you out!"]
winnings = []
print("<<< CAVE GAME >>>")
playing = True
while playing:
    caves = ["good", "bad"]
    random.shuffle(caves)
    n = int(input("left cave (1) or right cave (2): "))
    if n not in [1, 2]:
        print("only 1 or 2 please")
        continue
    if caves[n - 1] == "good":
        winnings.append(random.randint(10, 50))
        print("A kind dragon hands you {} coins :)".format(winnings[-1]))
    else:
        print(random.choice(chased))
    playing = input("one more? [y/n] ") == "y"
print("coins earned: {}".format(sum(winnings)))
if not winnings:
    print("better luck next time")
