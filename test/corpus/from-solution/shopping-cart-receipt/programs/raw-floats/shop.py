price={}
amount={}
print("press 1 to add , 2 to remove , 3 to see cart , 4 to pay")
x=0
while x!=4:
    print("what do you want to do")
    x=int(input())
    if x==1:
        print("name of the thing")
        n=input()
        print("how much is it")
        price[n]=float(input())
        print("how many")
        amount[n]=amount.get(n,0)+int(input())
        print("ok added")
    elif x==2:
        print("remove what")
        n=input()
        if n in price:
            price.pop(n)
            amount.pop(n)
            print("ok its removed")
        else:
            print("you dont have that")
    elif x==3 or x==4:
        s=0
        if len(price)==0:
            print("nothing in cart")
        for n in price:
            print(amount[n],n,"at $",price[n],"each is $",amount[n]*price[n])
            s=s+amount[n]*price[n]
    else:
        print("thats not a option")
print("you owe $",s+s*0.08)
print("before tax it was $",s)
print("tax was $",s*0.08)
