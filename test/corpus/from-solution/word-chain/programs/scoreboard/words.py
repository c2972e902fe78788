import random
pool = ["apple", "tiger", "egg", "rabbit"]
random.shuffle(pool)
word = pool[0]
said = {word}
pts = [0, 0]
bad = [0, 0]
print("Rules: start with the last letter, never repeat, 3 strikes ends it.")
print("First word ->", word)
i = 0
while 3 not in bad:
    print(f"[Scores {pts[0]} - {pts[1]}]")
    new = input(f"Player {i + 1}, give me a word beginning with {word[-1]}: ").strip()
    if new[0] != word[-1]:
        bad[i] += 1
        print("Wrong starting letter!")
        print(f"Player {i + 1} strikes: {bad[i]}")
    elif new in said:
        bad[i] += 1
        print("Somebody said that already!")
        print(f"Player {i + 1} strikes: {bad[i]}")
    else:
        said.add(new)
        word = new
        pts[i] += len(new)
        print(f"Nice! Player {i + 1} points: {pts[i]}")
    i = (i + 1) % 2
print("Player 1 total:", pts[0])
print("Player 2 total:", pts[1])
print("Draw!" if pts[0] == pts[1] else f"Player {pts.index(max(pts)) + 1} wins!")
