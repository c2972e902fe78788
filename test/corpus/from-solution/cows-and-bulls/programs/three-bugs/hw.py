import random
code=random.sample(['1','2','3','4','5','6'],4)
print("COWS AND BULLS 🐄")
tries=0
while tries<8:
    print("type your guess")
    g=list(input())
    if len(g)!=4:
        print("invalid, 4 digits!")
        continue
    tries+=1
    if g==code:
        print("you win!! tries:",tries)
        quit()
    bulls=0
    cows=0
    for i in range(3):
        if g[i]==code[i]:
            bulls+=1
        elif g[i] in code:
            cows+=1
    print("bulls",bulls,"cows",cows)
print("you lose :(")
