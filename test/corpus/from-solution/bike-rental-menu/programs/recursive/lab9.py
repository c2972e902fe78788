paid=[]
def menu(b):
    print("*****  BIKES ("+str(b)+" in)  *****")
    a=input("1=rent 2=return 3=status 4=quit : ")
    if a=="4":
        print("closed. total $",sum(paid))
        return
    if a=="1":
        w=int(input("how many "))
        if 0<w<=b:
            b=b-w
            print("took",w,"leaving",b)
        elif w>b: print("not enuf bikes")
        else: print("has to be 1 or more")
    elif a=="2" and b<6:
        paid.append(min(20,5+3*(int(input("how many hours "))-1)))
        b=b+1
        print("that will be $",paid[-1])
    elif a=="2": print("there all here")
    elif a=="3":
        print("money $",sum(paid))
        print("bikes in",b)
        print("bikes out",6-b)
    else: print("wrong key")
    menu(b)
menu(6)
