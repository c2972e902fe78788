chart=[["#"]*6 for i in range(4)]
cash=0
def show():
    for r in chart:
        print("".join(r))

while True:
    c=input("1=chart 2=buy 3=report 4=quit: ")
    if c=="1":
        show()
    elif c=="2":
        r=int(input("row: "))
        s=int(input("seat: "))
        if r not in range(1,5) or s not in range(1,7):
            print("no such seat")
        elif chart[r-1][s-1]=="*":
            print("already taken")
        else:
            chart[r-1][s-1]="*"
            p=15 if r<3 else 10
            cash+=p
            print("that will be",p,"dollars")
            show()
    elif c=="3":
        n=sum(x.count("*") for x in chart)
        print(n,"sold,",24-n,"free,",cash,"dollars taken")
    elif c=="4":
        break
    else:
        print("bad choice")
