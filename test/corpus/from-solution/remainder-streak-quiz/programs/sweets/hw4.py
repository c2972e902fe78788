from random import random
good = 0
streaks = [0]
for q in range(1, 7):
    sweets = 10 + int(random() * 41)
    kids = 2 + int(random() * 4)
    a = int(input(str(sweets) + " sweets are shared by " + str(kids) + " kids. How many remain?\n> "))
    if a == sweets % kids:
        good = good + 1
        streaks[-1] += 1
        print("correct")
        if streaks[-1] >= 2:
            print("your on a roll!")
    else:
        streaks.append(0)
        print("nope its", sweets % kids)
if good < 3:
    print("keep practising")
else:
    print("you passed")
print("number right:", good, "out of 6")
print("longest streak:", max(streaks))
