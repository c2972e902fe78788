import random
SLIDES = {9: 4, 17: 10, 26: 15}
print("*" * 34)
print("*      THE GREAT DICE RACE       *")
print("*" * 34)
print("First to 30 wins. Watch out for 9, 17 and 26!")
name = input("Enter name: ")
pos = [0, 0]
who = [name, "CPU"]
r = 0
while max(pos) < 30:
    r += 1
    print("\n--- Round", r, "---")
    input("[hit enter] ")
    for i in (0, 1):
        d = random.randint(1, 6)
        pos[i] = min(30, pos[i] + d)
        if pos[i] in SLIDES:
            print(f"{who[i]} rolled {d}, hit a slide and fell to {SLIDES[pos[i]]}")
            pos[i] = SLIDES[pos[i]]
        else:
            print(f"{who[i]} rolled {d} and moved to {pos[i]}")
        if pos[i] == 30:
            break
    for i in (0, 1):
        print("".join("PC"[i] if s == pos[i] else "-" for s in range(1, 31)))
print("\nWinner:", who[pos.index(30)])
print("Rounds:", r)
