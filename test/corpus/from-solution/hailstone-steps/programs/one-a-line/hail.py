print("+-+-+-+-+-+-+-+-+-+")
print("|H|A|I|L|S|T|O|N|E|")
print("+-+-+-+-+-+-+-+-+-+")
while True:
    x=int(input("Number: "))
    if x<1:
        print("Error!! must be 1 or more")
        continue
    count=0
    big=x
    print(x)
    while x!=1:
        if x%2==1:
            x=3*x+1
        else:
            x=int(x/2)
        print(x)
        count+=1
        if x>big:
            big=x
    print("Peak value =",big)
    print("Total steps =",count)
    if input("Continue? ").lower()!="y":
        print("ok bye")
        break
