from random import randrange
N = ("ROCK", "PAPER", "SCISSORS")
s = [0, 0, 0]
print("1 = ROCK, 2 = PAPER, 3 = SCISSORS")
for r in (1, 2, 3):
    p = int(input("Round %d, your move: " % r)) - 1
    c = randrange(3)
    d = (p - c) % 3
    s[d] += 1
    print("You", N[p], "vs computer", N[c])
    print(["Tie", "Point for you", "Point for the computer"][d])
    print("Score is %d-%d" % (s[1], s[2]))
print("FINAL: you", s[1], "computer", s[2], "ties", s[0])
print("YOU WIN" if s[1] > s[2] else "YOU LOSE" if s[1] < s[2] else "TIE GAME")
