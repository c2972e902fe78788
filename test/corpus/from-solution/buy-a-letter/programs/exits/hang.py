import random,sys
w=["apple","lemon","melon","peach","banana"][random.randrange(5)]
show=["?" for x in w]
past=""
c=10
def win():
    print("yay you won and have",c,"coins")
    print("it was",w)
    sys.exit()
while True:
    print(show)
    print("you have",c,"coins")
    a=input("type letter or whole word:")
    if a==w: win()
    if len(a)>1:
        c=c-3
        print("thats the wrong word")
    elif a in past: print("you did that one")
    else:
        past=past+a
        if a in ["a","e","i","o","u"]: c=c-2
        else: c=c-1
        for i in range(len(w)):
            if w[i]==a: show[i]=a
        if w.count(a)==0: print("not there")
        else: print("there is",w.count(a))
    if c<0: c=0
    if "?" not in show: win()
    if c==0:
        print("no coins left you lost")
        print("it was",w)
        break
