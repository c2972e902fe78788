import random
l = ["tiger animal", "turtle animal", "mango fruit", "banana fruit", "piano instrument", "trumpet instrument"]
results = []
while True:
    random.shuffle(l)
    word, kind = l[0].split()
    print("im thinking of a", len(word), "letter word")
    clue = ["its a kind of " + kind, "it begins with '" + word[0] + "'", "it ends in '" + word[-1] + "'"]
    got = False
    for i in range(4):
        x = input("guess #" + str(i + 1) + ": ")
        if x.lower() == word:
            print("yay you won, it was", word, "- tries:", i + 1)
            got = True
            break
        elif i < 3:
            print("its not " + x + ", " + clue[i] + ", you have", 3 - i, "more")
    if not got:
        print("you loose, the anwser was", word)
    results.append(got)
    if input("wanna go again y/n: ") == "n":
        break
print("wins {}/{} ({:.0f}%)".format(sum(results), len(results), 100 * sum(results) / len(results)))
