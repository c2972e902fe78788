import random
days = [random.choice(["windy"] * 3 + ["calm"] * 7) for i in range(5)]
pts = 0
good = 0
for w in days:
    print("the air is " + w)
    t = input("near(1) or far(2)? ")
    if t == "1":
        fail = 0.4 if w == "windy" else 0.2
    else:
        fail = 0.8 if w == "windy" else 0.5
    if random.random() < fail:
        print(random.choice(["missed, too high", "missed, too low", "missed by a mile"]))
    else:
        print("thunk! a hit")
        good = good + 1
        pts = pts + (3 if t == "1" else 7)
    print("points:", pts)
if pts < 10: print("no medal")
elif pts < 20: print("silver medal")
else: print("gold medal")
print("hits:", good, "misses:", 5 - good)
