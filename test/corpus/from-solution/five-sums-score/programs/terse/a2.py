from random import *
miss = 0
for q in "12345":
    p = choice([1, 2, 3, 4, 5])
    r = choice([1, 2, 3, 4, 5])
    print("%d+%d=" % (p, r), end="")
    if int(input()) != p + r:
        miss += 1
        print("wrong,", p + r)
    else:
        print("correct")
print("correct answers:", 5 - miss)
print(100 - 20 * miss, "%")
print("keep practicing" if miss > 3 else "passed")
