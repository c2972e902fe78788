mylist=[]
evens=[]
amount=int(input("how long is your list"))
for i in range(amount):
    x=int(input("give me a number:"))
    mylist.append(x)
    if x%2==0:
        evens.append(x)
mylist.sort()
print("in order",mylist)
print("the total is ",sum(mylist))
print("the avarage is ",sum(mylist)/len(mylist))
print("biggest :",max(mylist))
print("littlest :",min(mylist))
print("evens",evens)
