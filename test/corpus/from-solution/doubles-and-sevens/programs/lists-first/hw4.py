from random import choice
FACES = [1,2,3,4,5,6]

def get_count():
    while True:
        k = int(input("rolls? "))
        if k in range(1,21):
            return k
        print("invalid")

k = get_count()
pairs = [(choice(FACES), choice(FACES)) for _ in range(k)]
for p in pairs:
    print(p, "total:", sum(p))
    if p[0] == p[1]:
        print("   matching pair!")
sev = len([p for p in pairs if sum(p) == 7])
dub = len([p for p in pairs if p[0] == p[1]])
print("-"*25)
print(f"sevens  : {sev} ({sev/k:.0%})")
print(f"doubles : {dub} ({dub/k:.0%})")
print(f"mean    : {sum(map(sum,pairs))/k:.2f}")
