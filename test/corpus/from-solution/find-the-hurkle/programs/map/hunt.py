import random
spot=random.choice([(a,b) for a in range(1,5) for b in range(1,5)])
tried=[]
def draw():
    print("  1 2 3 4")
    for a in range(1,5): print(a,*["x" if (a,b) in tried else "." for b in range(1,5)])
print("HURKLE HUNT - you have 5 trys")
while len(tried)<5 and spot not in tried:
    draw()
    g=(int(input("which row? ")),int(input("which column? ")))
    tried.append(g)
    if g!=spot:
        parts=[]
        if spot[0]!=g[0]: parts.append("north" if spot[0]<g[0] else "south")
        if spot[1]!=g[1]: parts.append("west" if spot[1]<g[1] else "east")
        print("Missed! The hurkle is to the","-".join(parts))
if spot in tried: print("Gotcha! Guesses used:",len(tried))
else: print("It got away. It was hiding at",spot)
