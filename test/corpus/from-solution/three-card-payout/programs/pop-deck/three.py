from random import shuffle

def new_deck():
    d = [(v, s) for v in list(range(2, 11)) + ["Jack", "Queen", "King", "Ace"]
         for s in ("hearts", "clubs", "spades", "diamonds")]
    shuffle(d)
    return d

def judge(h):
    if h[0][1] == h[1][1] == h[2][1]:
        return "flush", 10
    if len(set(c[0] for c in h)) != 3:
        return "match", 5
    return "nothing", 0

print("Each hand costs 2. A flush pays 10 and a match pays 5.")
chips = 20
count = 0
while True:
    d = new_deck()
    h = [d.pop() for _ in range(3)]
    print("You were dealt " + ", ".join(f"{v} of {s}" for v, s in h))
    name, pay = judge(h)
    chips += pay - 2
    count += 1
    print(f"{name.title()} (+{pay}). Chip count: {chips}")
    if chips < 2:
        break
    a = input("One more? [y/n] ").lower()
    while a not in ("y", "n"):
        a = input("Please type y or n: ").lower()
    if a == "n":
        break
print(f"Cashing out {chips} chips after {count} hand(s).")
