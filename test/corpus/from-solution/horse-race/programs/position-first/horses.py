from random import choice

def show(track, n):
    print("=" * 30)
    print("After round", n)
    for h in track:
        print(f"horse {h} (at {track[h]:2}) " + "-" * track[h])

while True:
    mine = int(input("place your bet, horse number: "))
    if mine in (1, 2, 3, 4):
        break
    print("we only have horses 1 to 4")
track = {1: 0, 2: 0, 3: 0, 4: 0}
n = 0
while all(v < 15 for v in track.values()):
    n += 1
    for h in track:
        track[h] += choice([1, 2, 3])
    show(track, n)
first = max(track, key=track.get)
if first == mine:
    print(f"Your horse {mine} came first, you win!!")
else:
    print(f"Horse {first} came first but you had horse {mine}. you lose")
