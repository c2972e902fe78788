import random
class Animal:
    def __init__(self, steps, odds):
        self.pos = 1; self.steps = steps; self.odds = odds
    def go(self):
        self.pos += random.choices(self.steps, weights=self.odds)[0]
        if self.pos < 1: self.pos = 1
        if self.pos > 20: self.pos = 20
hare = Animal([6,2,0,-3], [30,20,30,20])
tort = Animal([3,1,-2], [50,30,20])
print("=== The Great Race ===")
guess = input("place ur bet [t/h]: ").lower()
n = 0
while 20 not in (hare.pos, tort.pos):
    n += 1
    hare.go(); tort.go()
    s = ""
    for q in range(1,21):
        if q == hare.pos == tort.pos: s += "X"
        elif q == hare.pos: s += "H"
        elif q == tort.pos: s += "T"
        else: s += "."
    print(f"tick {n:2} |{s}|")
res = "nobody (tie)" if hare.pos == tort.pos else "hare" if hare.pos == 20 else "tortoise"
print("Finished in", n, "ticks. Winner:", res)
print("ur bet paid off!" if res[0] == guess else "ur bet is gone")
