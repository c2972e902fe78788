from random import randrange
NEXT={0:[1,3],1:[0,2,4],2:[1,5],3:[0,4,6],4:[1,3,5,7],5:[2,4,8],6:[3,7],7:[4,6,8],8:[5,7]}
WIN="12345678_"
s=WIN
while s==WIN:
    bag=list(WIN); s=""
    while bag: s+=bag.pop(randrange(len(bag)))
count=0
while 1:
    print()
    print(*s[0:3]); print(*s[3:6]); print(*s[6:9])
    if s==WIN:
        print("solved"); break
    t=input("tile> ").strip()
    if t=="0": break
    if s.find(t) not in NEXT[s.find("_")]:
        print("illegal move")
        continue
    s=s.replace(t,"x").replace("_",t).replace("x","_")
    count=count+1
print("correct tiles =",sum(s[i]==WIN[i] for i in range(8)))
print("moves =",count)
