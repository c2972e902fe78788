myList=['socks','map','camera']
print("Your list:",myList)
choice=""
while choice!="done":
    choice=input("What would you like to do? ")
    if choice=="add":
        x=input("Item to add: ")
        myList=myList+[x]
        print("Added",x)
        print("Your list:",myList)
    elif choice=="remove":
        x=input("Item to remove: ")
        try:
            myList.remove(x)
        except:
            print("You dont have that!")
        print("Your list:",myList)
    elif choice=="sort":
        myList=sorted(myList)
        print("Your list:",myList)
    elif choice!="done":
        print("Thats not an option")
print("You packed",len(myList),"things")
